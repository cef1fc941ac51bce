// Skips pasted text above the first map, such as "Sample Input": up to three lines of up to
// 200 bytes, if they cannot be mistaken for part of a map. So a heading:
// - does not start with a digit (even a full-width one), '+', '-' or UTF-16's byte-order mark,
// - has '.', 'X' and 'x' only right after an English letter, as in "text" and "input.txt",
// - has no control byte but the tab.
#pragma once

#include <format>
#include <stdexcept>
#include <string>
#include <string_view>

#include "classify.h"
#include "input_buffer.h"
#include "messages.h"

namespace firenet {

constexpr int kMaxHeadingCount = 3;
constexpr int kMaxHeadingBytes = 200;

// Text above the first size may contain any part of a map, so the hint names no line to delete.
inline std::runtime_error add_heading_hint(const std::runtime_error& error) {
  const std::string hint = "leave only the sizes and rows, with no tags, quotes or comment marks";
  return std::runtime_error(std::format("{}; {}", error.what(), hint));
}

// Returns whether the next byte starts text, and not a possible size or row.
inline bool is_heading_start(InputBuffer& input) {
  const int byte = input.peek();
  const bool is_full_width_digit =
      input.starts_with("\xEF\xBC") && input.peek(2) >= 0x90 && input.peek(2) <= 0x99;
  const bool is_number = is_digit(byte) || is_full_width_digit || byte == '+' || byte == '-';
  return !is_number && !is_cell(byte) && !is_control(byte) && !is_utf16(byte);
}

inline std::runtime_error make_heading_error(const InputBuffer& input, std::string_view cause) {
  return add_heading_hint(input.make_error("{}", cause));
}

// Stops before the line ending.
inline void skip_heading(InputBuffer& input) {
  bool follows_letter = false;
  for (int length = 1; !is_line_or_input_end(input.peek()); ++length) {
    const int byte = input.peek();
    if (is_control(byte) && byte != '\t') {
      throw make_heading_error(input, "a heading has " + describe_byte(byte));
    }
    if (is_cell(byte) && !follows_letter) {
      throw make_heading_error(input, "this line may contain part of a map, so it is not skipped");
    }
    if (length > kMaxHeadingBytes) {
      throw make_heading_error(input, std::format("a heading has over {} bytes", kMaxHeadingBytes));
    }
    follows_letter = is_letter(byte);
    input.skip(1);
  }
}

inline void skip_headings(InputBuffer& input) {
  for (int heading_count = 1; is_heading_start(input); ++heading_count) {
    if (heading_count > kMaxHeadingCount) {
      throw make_heading_error(input,
                               std::format("over {} headings come before map 1", kMaxHeadingCount));
    }
    skip_heading(input);
    input.skip_white_space();
  }
}

}  // namespace firenet
