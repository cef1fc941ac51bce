// Formats the error for the byte at which the reader stops. Consumes no input.
#pragma once

#include <optional>

#include "input_buffer.h"
#include "messages.h"

namespace firenet {

constexpr int kMaxReportedCells = kMaxSize * kMaxSize;  // Bounds the scan of an endless row.

struct ParseState {
  std::runtime_error make_size_error() const {
    const int byte = input.peek();
    if (is_cell(byte) && map_count > 0) {
      return input.make_error("an extra row comes after map {}, whose size is {}", map_count, size);
    }
    if (is_digit(byte)) {
      return make_size_error(std::format("a number over the limit of {}{}", kMaxSize, get_hint()));
    }
    if (byte == kEndOfInput) return make_size_error("the end of the file");
    return make_size_error(byte == '-' ? "a minus sign" : describe_byte(byte));
  }

  std::runtime_error make_size_error(std::string_view actual) const {
    return input.make_error("expected the size of map {}{}, found {}", map_count + 1,
                            map_count > 0 ? " or the closing 0" : "", actual);
  }

  // Row `y` has `cell_count` cells, and they are too few, too many, or followed by a wrong byte.
  std::runtime_error make_row_error(int y, int cell_count) const {
    const auto format_error = [&](int row, std::string_view cause) {
      return input.make_error("map {}, row {}{}", map_count + 1, row + 1, cause);
    };
    const int byte = input.peek();
    if (cell_count > size || is_newline(byte)) {
      const int row = first_row.value_or(y);  // The line is one row, unless it also has the size.
      const std::string actual = describe_length((y - row) * size + cell_count);
      return format_error(row, std::format(" has {}, expected {}", actual, size));
    }
    if (byte == kEndOfInput) return format_error(y, ": the file ends inside the map");
    if (cell_count == 0 && is_digit(byte)) {
      return format_error(y, " is missing: found another number" + (y == 0 ? get_hint() : ""));
    }
    // After the only row of a line, the byte more likely trails that row than starts the next.
    const bool trails = cell_count == 0 && first_row == y - 1 && !is_cell(input.peek(1));
    return format_error(trails ? y - 1 : y, ": a cell is '.' or 'X', not " + describe_byte(byte));
  }

  static std::string describe_length(int count) {
    if (count > kMaxReportedCells) return std::format("over {} cells", kMaxReportedCells);
    return std::format("{} cell{}", count, count == 1 ? "" : "s");
  }

  // Some variants of the problem start with the number of maps.
  std::string get_hint() const {
    return map_count > 0 ? "" : " (if the first number is a count of maps, remove it)";
  }

  InputBuffer& input;
  std::size_t map_count = 0;     // Of complete maps.
  int size = 0;                  // The last size read.
  std::optional<int> first_row;  // Of the current line. Empty on the line of the size.
};

}  // namespace firenet
