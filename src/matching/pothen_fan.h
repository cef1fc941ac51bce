// The Pothen-Fan algorithm. A phase runs a DFS for an augmenting path from every free row. It
// visits no column twice, and reaches a matched row only through its column, so it costs O(n^2). A
// few phases complete most maps, but some need one phase for each of about n^2 blockhouses.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "../grid/bits.h"
#include "../grid/grid.h"
#include "segments.h"

namespace firenet {

class PothenFan {
 public:
  struct Phase {
    const Map& map;
    Placement& placement;
    bool scans_right;
  };

  // Must precede the first phase. Returns an upper bound on the number of augmentations.
  int reset(const Map& map, const Placement& placement) {
    visit_count_ = 0;
    const int free_row_count = find_free_rows(map, placement, free_rows_);
    if (free_row_count == 0) return 0;  // No phase reads free_columns_ then.
    return std::min(free_row_count, find_free_columns(map, placement, free_columns_));
  }

  // Returns the number of augmentations, which is 0 only if the placement is maximum.
  // For speed, -O2 must inline each DFS step. On GCC 16, passing `phase` by value is enough.
  // `flatten`, which inlines every call in this function, is for the judges' older GCC.
  [[gnu::flatten]] int run_phase(Phase phase, int max_augmentations) {
    const Map& map = phase.map;
    path_.reserve(kMaxSegmentCount);
    unvisited_.assign(map);
    int augmentation_count = 0;
    for (int y = 0; y < map.get_size(); ++y) {
      for (int strip = 0; strip < map.get_strip_count(); ++strip) {
        const WordIndex index = get_word_index(y, strip);
        for (Word rows = free_rows_[index]; rows != 0; rows &= rows - 1) {
          if (!try_augment(phase, {index, get_lowest_bit(rows)})) continue;
          free_rows_[index] ^= get_lowest_bit(rows);
          if (++augmentation_count == max_augmentations) return augmentation_count;
        }
      }
    }
    return augmentation_count;
  }

  // Returns the number of DFS steps, each along one column, since the last reset().
  int get_visit_count() const { return visit_count_; }

 private:
  // The path leaves a row at one cell, and follows that cell's column to its blockhouse.
  struct PathStep {
    std::uint16_t cell_word_index;
    std::uint16_t blockhouse_word_index;
    std::uint16_t bit_index;  // The same in both words.

    Word get_bit() const { return Word{1} << bit_index; }
  };
  static_assert(kMaxStripCount * kStripStride <= UINT16_MAX, "a word index must fit in 16 bits");

  // Iterative DFS for an augmenting path from the free row through `root`.
  bool try_augment(const Phase& phase, CellMask root) {
    for (CellMask cell = root; cell.bits != 0;) {
      const CellMask first_slice = get_first_slice(phase.map, cell);
      CellMask slice = first_slice;
      do {  // Lookahead: a free column in this row ends the path.
        const Word free_cells = slice.bits & free_columns_[slice.index];
        if (free_cells == 0) continue;
        flip_path(phase.placement, get_first_cell({slice.index, free_cells}));
        return true;
      } while (move_right(phase.map, slice));
      cell = extend_path(phase, phase.scans_right ? first_slice : slice);
    }
    return false;
  }

  // Flips the matched and unmatched edges of the augmenting path that ends with `last_cell`.
  void flip_path(Placement& placement, CellMask last_cell) {
    clear_column_segment(free_columns_, last_cell, placement);
    // The column counts as visited, so that no later path of this phase revisits its new row.
    clear_column_segment(unvisited_, last_cell, placement);
    placement[last_cell.index] |= last_cell.bits;
    for (const PathStep& step : path_) {
      placement[step.cell_word_index] ^= step.get_bit();
      placement[step.blockhouse_word_index] ^= step.get_bit();
    }
    path_.clear();
  }

  // Visits the next unvisited column from `slice` on, and backtracks while a row has none.
  // Returns that column's blockhouse, or no cell if the whole path has none.
  CellMask extend_path(const Phase& phase, CellMask slice) {
    Word cells = 0;
    while ((cells = slice.bits & unvisited_[slice.index]) == 0) {
      if (phase.scans_right ? move_right(phase.map, slice) : move_left(phase.map, slice)) continue;
      if (path_.empty()) return {0, 0};
      const CellMask cell = {path_.back().cell_word_index, path_.back().get_bit()};
      path_.pop_back();
      // A scan to the right needs only the rest of the slice, which is faster to find.
      if (phase.scans_right) slice = {cell.index, get_run(phase.map[cell.index], cell.bits)};
      else slice = get_slice(phase.map, cell);
    }
    const Word bit = phase.scans_right ? get_lowest_bit(cells) : get_highest_bit(cells);
    const WordIndex index = clear_column_segment(unvisited_, {slice.index, bit}, phase.placement);
    path_.push_back({static_cast<std::uint16_t>(slice.index), static_cast<std::uint16_t>(index),
                     static_cast<std::uint16_t>(countr_zero(bit))});
    ++visit_count_;
    return {index, bit};
  }

  Grid free_rows_;     // The last cell of each free row.
  Grid free_columns_;  // All cells of the free columns.
  Grid unvisited_;     // The cells of the columns that the current phase has not visited.
  std::vector<PathStep> path_;
  int visit_count_ = 0;
};

}  // namespace firenet
