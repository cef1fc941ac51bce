// The input grammar: a size, then that many rows of that many cells, until a size of 0.
// Blanks are allowed except inside a size, and line endings except inside a size or a row.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <format>
#include <span>
#include <string>

#include "../grid/bits.h"
#include "../grid/grid.h"
#include "byte_pattern.h"
#include "classify.h"
#include "heading.h"
#include "input_buffer.h"
#include "parse_errors.h"
#include "parse_state.h"
#include "small_map.h"
#include "version_number.h"

namespace firenet {

class MapReader {
 public:
  explicit MapReader(InputBuffer& input) : input_(input) {}
  MapReader(const MapReader&) = delete;
  MapReader& operator=(const MapReader&) = delete;

  const std::string& get_name() const { return input_.get_name(); }
  bool has_closing_zero() const { return has_closing_zero_; }

  // Returns false after the last map, and throws on bad input. Never blocks on a later line.
  bool read_map(Map& map) {
    if (!try_read_small_map(input_, map) && !read_any_map(map)) return false;
    state_.size = map.get_size();
    ++state_.map_count;
    return true;
  }

 private:
  static_assert(kWordBits % kWindowSize == 0, "set_bits requires a window to be within one word");

  // Element i matches i + 1 cells.
  static constexpr auto kCellPatterns = [] {
    std::array<BytePattern, kWindowSize> patterns;
    for (std::string text; BytePattern& pattern : patterns) pattern = BytePattern(text += '.');
    return patterns;
  }();

  // The general path, for any size and any white space.
  [[gnu::noinline]] bool read_any_map(Map& map) {
    state_.size = state_.map_count == 0 ? read_first_size() : read_size();
    if (state_.size != 0) read_rows(map);
    return state_.size != 0;
  }

  // Rejects a 0 with text above or after it, because a title like 0.txt would discard every map.
  int read_first_size() {
    input_.try_skip("\xEF\xBB\xBF");  // A byte-order mark.
    input_.skip_white_space();
    const bool has_heading = is_heading_start(input_);
    skip_headings(input_);
    if (has_heading && !is_digit(input_.peek())) {
      throw add_heading_hint(errors_.make_missing_size_error());
    }
    reject_version_number(input_);
    if (const int size = read_size()) return size;
    if (has_heading) throw errors_.make_zero_error("0 after a heading");
    if (is_line_or_input_end(input_.skip_blanks())) return 0;
    throw errors_.make_zero_suffix_error();
  }

  int read_size() {
    input_.skip_white_space();
    if (input_.peek() == kEndOfInput) return 0;
    if (!is_digit(input_.peek())) throw errors_.make_missing_size_error();
    int size = 0;
    std::size_t digit_count = 0;
    for (; is_digit(input_.peek()); input_.skip(1), ++digit_count) {
      size = size * 10 + (input_.peek() - '0');
      if (size > kMaxSize) throw errors_.make_size_limit_error();
    }
    has_closing_zero_ = size == 0;
    if (has_closing_zero_) reject_ambiguous_zero(digit_count);
    return size;
  }

  // A line such as 0000, 0.5 or 0X.. may be a title or a mistyped row, with more maps below it.
  void reject_ambiguous_zero(std::size_t digit_count) {
    if (digit_count > 1) throw errors_.make_zero_error(std::format("{} zeros", digit_count));
    if (is_cell(input_.peek())) throw errors_.make_zero_suffix_error();
  }

  void read_rows(Map& map) {
    const int size = state_.size;
    map.reset(size);
    state_.first_row_of_line.reset();
    for (int y = 0; y < size; ++y) {
      if (input_.skip_white_space()) state_.first_row_of_line = y;
      for (int x = 0; x < size; x += kWindowSize) {
        map.set_bits(y, x, read_cells(y, x, std::min(kWindowSize, size - x)));
      }
    }
    const int byte = input_.skip_blanks();
    if (is_line_or_input_end(byte) || is_digit(byte)) return;
    throw errors_.make_row_error(size - 1, size + skip_extra_cells());
  }

  // Returns the number of skipped cells.
  int skip_extra_cells() {
    int cell_count = 0;
    while (cell_count < kMaxReportedCells && is_cell(input_.skip_blanks())) {
      input_.skip(1);
      ++cell_count;
    }
    return cell_count;
  }

  // Returns a bit for each open cell. Cells that blanks or a refill separate are read one by one.
  Word read_cells(int y, int x, int cell_count) {
    const std::span<const char> bytes = input_.get_buffered_bytes();
    const BytePattern& pattern = kCellPatterns[static_cast<std::size_t>(cell_count - 1)];
    Word open = 0;
    if (bytes.size() >= kWindowSize && pattern.matches(bytes.data())) {
      for (int i = 0; i < cell_count; i += 4) open |= gather_open_cells(bytes.data() + i) << i;
      input_.skip(cell_count);
      return open & make_low_mask(cell_count);
    }
    for (int i = 0; i < cell_count; ++i, input_.skip(1)) {
      const int byte = input_.skip_blanks();
      if (!is_cell(byte)) throw errors_.make_row_error(y, x + i);
      open |= static_cast<Word>(byte == '.') << i;
    }
    return open;
  }

  InputBuffer& input_;
  bool has_closing_zero_ = false;
  ParseState state_;
  ParseErrors errors_{input_, state_};
};

}  // namespace firenet
