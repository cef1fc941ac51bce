// Formats the error for the byte at which the reader stops. Consumes no input.
#pragma once

#include <format>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "../grid/grid.h"
#include "classify.h"
#include "heading.h"
#include "input_buffer.h"
#include "messages.h"
#include "parse_state.h"

namespace firenet {

constexpr int kMaxReportedCells = kMaxSize * kMaxSize;  // Bounds the scan of an endless row.

class ParseErrors {
 public:
  ParseErrors(InputBuffer& input, const ParseState& state) : input_(input), state_(state) {}

  // `actual` describes what the input has in place of a size.
  std::runtime_error make_size_error(std::string_view actual) const {
    return input_.make_error("expected the size of map {}{}, found {}", state_.map_count + 1,
                             state_.map_count > 0 ? " or the closing 0" : "", actual);
  }

  // The next byte should start a size, but is not a digit.
  std::runtime_error make_missing_size_error() const {
    const int byte = input_.peek();
    if (is_cell(byte) && state_.map_count > 0) {
      return input_.make_error("an extra row comes after map {}, whose size is {}",
                               state_.map_count, state_.size);
    }
    if (byte == kEndOfInput) return make_size_error("the end of the file");
    return make_size_error(byte == '-' ? "a minus sign" : describe_byte(byte));
  }

  std::runtime_error make_size_limit_error() const {
    return make_size_error(
        std::format("a number over the limit of {}{}", kMaxSize, get_map_count_hint()));
  }

  // `actual` describes a zero that may not be the closing 0.
  std::runtime_error make_zero_error(std::string_view actual) const {
    if (state_.map_count == 0) return add_heading_hint(make_size_error(actual));
    return make_size_error(
        std::format("{}; if no map follows, put a single 0 on its own line", actual));
  }

  // The next byte follows a 0, which makes that 0 ambiguous.
  std::runtime_error make_zero_suffix_error() const {
    return make_zero_error("0 followed by " + describe_byte(input_.peek()));
  }

  // Row `y` has `cell_count` cells, and they are too few, too many, or followed by a wrong byte.
  std::runtime_error make_row_error(int y, int cell_count) const {
    const int byte = input_.peek();
    if (cell_count > state_.size || is_cr_or_lf(byte)) return make_row_length_error(y, cell_count);
    if (byte == kEndOfInput) return format_row_error(y, ": the file ends inside the map");
    if (cell_count == 0 && is_digit(byte)) return make_missing_row_error(y);
    // After the only row of a line, the byte more likely trails that row than starts the next.
    const bool belongs_to_previous_row =
        cell_count == 0 && state_.first_row_of_line == y - 1 && !is_cell(input_.peek(1));
    return format_row_error(belongs_to_previous_row ? y - 1 : y,
                            ": a cell is '.' or 'X', not " + describe_byte(byte));
  }

 private:
  // Reports the whole line as one row, unless the line also has the size.
  std::runtime_error make_row_length_error(int y, int cell_count) const {
    const int row = state_.first_row_of_line.value_or(y);
    const std::string actual = describe_cell_count((y - row) * state_.size + cell_count);
    return format_row_error(row, std::format(" has {}, expected {}", actual, state_.size));
  }

  // The next byte should start row `y`, but is a digit.
  std::runtime_error make_missing_row_error(int y) const {
    // A 0 does not start a first map, so removing the number before it would not help.
    const std::string hint = y == 0 && input_.peek() != '0' ? get_map_count_hint() : "";
    return format_row_error(y, " is missing: found a number, but a cell is '.' or 'X'" + hint);
  }

  std::runtime_error format_row_error(int y, std::string_view cause) const {
    return input_.make_error("map {}, row {}{}", state_.map_count + 1, y + 1, cause);
  }

  static std::string describe_cell_count(int cell_count) {
    if (cell_count > kMaxReportedCells) return std::format("over {} cells", kMaxReportedCells);
    return std::format("{} cell{}", cell_count, cell_count == 1 ? "" : "s");
  }

  // Some variants of the problem start with the number of maps.
  std::string get_map_count_hint() const {
    return state_.map_count > 0 ? "" : " (if the first number is a count of maps, remove it)";
  }

  InputBuffer& input_;
  const ParseState& state_;
};

}  // namespace firenet
