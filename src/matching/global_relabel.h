// The global relabel of push-relabel: a multi-source BFS from the free columns, which are layer 0.
// A layer reaches the rows that cross it, and the columns matched to those rows are the next layer.
// A column's distance is the number of its layer, or infinite if it is in none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "../grid/bits.h"
#include "../grid/grid.h"
#include "column_table.h"
#include "segments.h"

namespace firenet {

// A free row that may still have an augmenting path.
struct ActiveRow {
  int y;
  int current_arc;  // The x of the row's cell at which its next scan starts.
  int min_label;    // A lower bound on the labels of the row's columns.
};

class GlobalRelabel {
 public:
  // Sets each label to the distance. Returns the free rows that the BFS reaches, nearest first.
  std::deque<ActiveRow> run_bfs(const Map& map, const Placement& placement, ColumnTable& columns) {
    std::deque<ActiveRow> active_rows;
    const Search search = {map, placement, active_rows};
    columns.reset_labels();
    queue_.clear();
    queue_.reserve(columns.get_record_count());
    enqueue_free_columns(map, placement);
    visited_.reset(map.get_size());
    std::size_t head = 0;
    for (int distance = 0; head < queue_.size(); ++distance) {
      const std::size_t layer_end = queue_.size();
      // In a loop of their own, the cache misses of these writes overlap.
      for (std::size_t i = head; i < layer_end; ++i) {
        columns.get_column(queue_[i].y, queue_[i].x) = {distance, queue_[i].y};
      }
      for (; head < layer_end; ++head) {
        visit_crossing_rows(search, queue_[head], 1, distance);
        visit_crossing_rows(search, queue_[head], -1, distance);
      }
    }
    return active_rows;
  }

 private:
  struct Search {
    const Map& map;
    const Placement& placement;
    std::deque<ActiveRow>& active_rows;
  };

  struct Cell {
    std::uint16_t y;
    std::uint16_t x;
  };

  void enqueue_column(int y, CellMask cells) {
    const int x = get_first_x(cells);
    queue_.push_back({static_cast<std::uint16_t>(y), static_cast<std::uint16_t>(x)});
  }

  void enqueue_free_columns(const Map& map, const Placement& placement) {
    find_free_columns(map, placement, free_columns_);
    for (int strip = 0; strip < map.get_strip_count(); ++strip) {
      for (int y = 0; y < map.get_size(); ++y) {
        const WordIndex index = get_word_index(y, strip);
        for (Word tops = free_columns_[index] & ~map[index - 1]; tops != 0; tops &= tops - 1)
          enqueue_column(y, {index, tops});
      }
    }
  }

  // Walks from `start` to the end of its column: down if `step` is 1, and up if it is -1.
  void visit_crossing_rows(const Search& search, Cell start, int step, int distance) {
    const WordIndex line_0 = get_word_index(0, start.x / kWordBits);
    const Word bit = Word{1} << start.x % kWordBits;
    for (WordIndex y = start.y;; y += step) {
      while ((visited_[line_0 + y] & bit) != 0) y += step;
      if ((search.map[line_0 + y] & bit) == 0) return;
      visit_row(search, static_cast<int>(y), {line_0 + y, bit}, distance);
    }
  }

  // Enqueues the column that is matched to the row through `cell`, or else activates that row.
  void visit_row(const Search& search, int y, CellMask cell, int distance) {
    const CellMask first_slice = get_first_slice(search.map, cell);
    CellMask slice = first_slice;
    CellMask blockhouse = {0, 0};
    do {
      visited_[slice.index] |= slice.bits;
      const Word bits = slice.bits & search.placement[slice.index];
      if (bits != 0) blockhouse = {slice.index, bits};
    } while (move_right(search.map, slice));
    if (blockhouse.bits != 0) enqueue_column(y, blockhouse);
    else search.active_rows.push_back({y, get_first_x(first_slice), distance});
  }

  Grid free_columns_;
  Grid visited_;             // All cells of the rows that the BFS has reached.
  std::vector<Cell> queue_;  // A cell of each column reached: its blockhouse, if it has one.
};

}  // namespace firenet
