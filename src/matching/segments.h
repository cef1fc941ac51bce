// Traverses segments: the maximal runs of open cells in a row or a column.
#pragma once

#include "../grid/bits.h"
#include "../grid/grid.h"

namespace firenet {

// The most segments of one kind: in a line, each but the last takes a cell and a wall.
constexpr int kMaxSegmentsPerLine = (kMaxSize + 1) / 2;
constexpr int kMaxSegmentCount = kMaxSize * kMaxSegmentsPerLine;

struct CellMask {  // A subset of the cells of one word.
  WordIndex index;
  Word bits;
};

// Returns the x of the leftmost of `cells`, which must not be empty.
inline int get_first_x(CellMask cells) {
  return static_cast<int>(cells.index / kStripStride) * kWordBits + countr_zero(cells.bits);
}

inline CellMask get_first_cell(CellMask cells) { return {cells.index, get_lowest_bit(cells.bits)}; }

// A row segment has one slice in each word that it crosses. Returns the slice that contains `cell`.
inline CellMask get_slice(const Map& map, CellMask cell) {
  const Word open = map[cell.index];
  const Word walls_to_left = ~open & (cell.bits - 1);
  // The shift gives the cell after each wall, and bit 0 starts the slice if there is no such wall.
  const Word first_cell = get_highest_bit(walls_to_left << 1 | 1);
  return {cell.index, get_run(open, first_cell)};
}

// Each moves `slice` to the adjacent slice of its segment, or returns false if there is none.
inline bool move_right(const Map& map, CellMask& slice) {
  const WordIndex index = slice.index + kStripStride;
  if ((slice.bits & kTopBit) == 0 || (map[index] & 1) == 0) return false;
  slice = {index, get_run(map[index], 1)};
  return true;
}
inline bool move_left(const Map& map, CellMask& slice) {
  const WordIndex index = slice.index - kStripStride;
  if ((slice.bits & 1) == 0 || index < 0 || (map[index] & kTopBit) == 0) return false;
  slice = get_slice(map, {index, kTopBit});
  return true;
}

inline CellMask get_first_slice(const Map& map, CellMask cell) {
  CellMask slice = get_slice(map, cell);
  while (move_left(map, slice)) continue;
  return slice;
}

// Returns the last cell of each row segment that ends in the word at `index`.
inline Word get_last_cells(const Map& map, WordIndex index) {
  const Word open = map[index];
  const bool continues = (open & kTopBit) != 0 && (map[index + kStripStride] & 1) != 0;
  return open & ~(open >> 1 | (continues ? kTopBit : 0));
}

// Clears the column segment through `cell` in `grid`, which must contain all of that segment.
// Returns the word index of the segment's blockhouse, if it has one.
inline WordIndex clear_column_segment(Grid& grid, CellMask cell, const Placement& placement) {
  WordIndex blockhouse_index = 0;
  for (WordIndex index = cell.index; (grid[index] & cell.bits) != 0; ++index) {
    grid[index] ^= cell.bits;
    if ((placement[index] & cell.bits) != 0) blockhouse_index = index;
  }
  for (WordIndex index = cell.index - 1; (grid[index] & cell.bits) != 0; --index) {
    grid[index] ^= cell.bits;
    if ((placement[index] & cell.bits) != 0) blockhouse_index = index;
  }
  return blockhouse_index;
}

// Stores the last cell of each row segment without a blockhouse, and returns their number.
// It writes only the words of the map's square, and leaves the size of `free_rows` at 0.
// Adding a blockhouse to its segment clears the last cell by the carry: 01111 + 00010 = 10001.
inline int find_free_rows(const Map& map, const Placement& placement, Grid& free_rows) {
  int row_count = 0;
  for (int y = 0; y < map.get_size(); ++y) {
    Word carry = 0;
    for (int strip = 0; strip < map.get_strip_count(); ++strip) {
      const WordIndex index = get_word_index(y, strip);
      const Word sum = map[index] + (placement[index] | carry);
      carry = sum < map[index] ? 1 : 0;
      free_rows[index] = sum & get_last_cells(map, index);
      row_count += popcount(free_rows[index]);
    }
  }
  return row_count;
}

// Stores all cells of the column segments without a blockhouse, and returns the segment count.
inline int find_free_columns(const Map& map, const Placement& placement, Grid& free_columns) {
  free_columns.reset(map.get_size());
  int column_count = 0;
  for (int strip = 0; strip < map.get_strip_count(); ++strip) {
    const WordIndex top = get_word_index(0, strip);
    const WordIndex bottom = get_word_index(map.get_size() - 1, strip);
    Word matched = 0;  // Propagates each blockhouse down its segment, and then up.
    for (WordIndex index = top; index <= bottom; ++index) {
      matched = (matched & map[index]) | placement[index];
      free_columns[index] = map[index] & ~matched;
    }
    for (WordIndex index = bottom; index >= top; --index) {
      matched = (matched & map[index]) | placement[index];
      free_columns[index] &= ~matched;
      column_count += popcount(free_columns[index] & ~map[index + 1]);
    }
  }
  return column_count;
}

}  // namespace firenet
