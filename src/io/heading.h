// Skips pasted text above the first map, such as "Sample Input": up to three lines of up to
// 200 bytes, if they cannot be mistaken for part of a map. So a heading:
// - does not start with a digit (even a full-width one), '+', '-' or UTF-16's byte-order mark,
// - has '.', 'X' and 'x' only right after an English letter, as in "text" and "input.txt",
// - has no control byte but the tab.
#pragma once

#include "input_buffer.h"
#include "messages.h"

namespace firenet {

constexpr int kMaxHeadings = 3;
constexpr int kMaxLineBytes = 200;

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

inline void skip_headings(InputBuffer& input) {
  const auto reject = [&](auto&& cause) { throw add_heading_hint(input.make_error("{}", cause)); };
  for (int count = 1; is_heading_start(input); ++count, input.skip_white_space()) {
    if (count > kMaxHeadings) {
      reject(std::format("over {} headings come before map 1", kMaxHeadings));
    }
    int previous = 0;
    for (int length = 1; !is_line_end(input.peek()); ++length, input.skip(1)) {
      const int byte = input.peek();
      if (is_control(byte) && byte != '\t') reject("a heading has " + describe_byte(byte));
      if (is_cell(byte) && !is_letter(previous)) {
        reject("this line may hold part of a map, so it is no heading");
      }
      if (length > kMaxLineBytes) reject(std::format("a heading has over {} bytes", kMaxLineBytes));
      previous = byte;
    }
  }
}

// A title such as 1.0 or 1.1.0.txt would parse as 1x1 maps and the closing 0, and end the input.
inline void reject_version_number(InputBuffer& input) {
  for (int offset = 0; offset < kMaxLineBytes; offset += 2) {
    const int start = offset;
    while (input.peek(offset) == '0' && offset < kMaxLineBytes) ++offset;
    if (input.peek(offset) == '1' && input.peek(offset + 1) == '.') continue;
    if (start == 0 || offset == start || is_digit(input.peek(offset))) return;
    throw input.make_error(
        "'{}' may be a version number, or 1x1 maps and the closing 0; delete this line if it "
        "is a title, or else put the 0 on its own line",
        std::string_view(input.get_buffered_bytes().first(static_cast<std::size_t>(offset))));
  }
}

}  // namespace firenet
