// A title such as 1.0 or 1.1.0.txt would parse as 1x1 maps and the closing 0, and end the input.
#pragma once

#include <cstddef>
#include <string_view>

#include "classify.h"
#include "input_buffer.h"

namespace firenet {

constexpr int kMaxVersionBytes = 200;  // Keeps the lookahead within the input buffer.

// Returns the first offset from `offset` on whose byte is not '0', or else the lookahead limit.
inline int find_end_of_zeros(InputBuffer& input, int offset) {
  while (offset < kMaxVersionBytes && input.peek(offset) == '0') ++offset;
  return offset;
}

// Throws if the input starts with one or more groups "1." and then the number 0, each with any
// leading zeros. The regular expression is (0*1\.)+0+ with no digit after it. Consumes no input.
inline void reject_version_number(InputBuffer& input) {
  int group_start = 0;
  while (group_start < kMaxVersionBytes) {
    const int zeros_end = find_end_of_zeros(input, group_start);
    if (input.peek(zeros_end) == '1' && input.peek(zeros_end + 1) == '.') {
      group_start = zeros_end + 2;
      continue;
    }
    const bool is_zero = zeros_end > group_start && !is_digit(input.peek(zeros_end));
    if (group_start == 0 || !is_zero) return;
    throw input.make_error(
        "'{}' may be a version number, or 1x1 maps and the closing 0; delete this line if it "
        "is a title, or else put a single 0 on its own line",
        std::string_view(input.get_buffered_bytes().first(static_cast<std::size_t>(zeros_end))));
  }
}

}  // namespace firenet
