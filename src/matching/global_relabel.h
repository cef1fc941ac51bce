// The global relabel of push-relabel: Dial's algorithm, a BFS with weights, from the free columns.
// Their distance is 0. A matched column's is its row's weight plus the minimum distance in that
// row. A column has at most one row, so it is enqueued once. An unreached one is at infinity.
#pragma once

#include <cstdint>
#include <vector>

#include "../grid/bits.h"
#include "../grid/grid.h"
#include "bucket_queue.h"
#include "column_table.h"
#include "current_arc.h"
#include "segments.h"

namespace firenet {

// With weights of 1, all long rows of an open region would push before it reaches a farther exit.
// The proof in push_relabel.h uses the divisor 4, but any constant divisor proves the same bound.
// Divisors from 2 to 16 are about equally fast, and 4 is the smallest that fits kBucketCount.
constexpr int get_row_weight(int length) { return 1 + length / 4; }
static_assert(get_row_weight(kMaxSize) < kBucketCount, "two distances would share a bucket");

class GlobalRelabel {
 public:
  // Sets each label to the distance. Appends the free rows that it reaches, nearest first.
  void run_bfs(const Map& map, const Placement& placement, ColumnTable& columns,
               std::vector<ActiveRow>& active_rows) {
    const Search search = {map, placement, active_rows};
    columns.reset_labels();
    queue_.reset(kMaxSegmentCount);
    enqueue_free_columns(map, placement);
    visited_.reset(map.get_size());
    for (int distance = 0; distance <= queue_.get_max_key(); ++distance) {
      // In a loop of their own, the cache misses of these writes overlap.
      queue_.visit_bucket(distance, [&](Cell cell) {
        columns.get_column(cell.row.y, cell.x) = {distance, cell.row};
      });
      queue_.visit_bucket(distance, [&](Cell cell) {
        visit_crossing_rows(search, cell, 1, distance);
        visit_crossing_rows(search, cell, -1, distance);
      });
      queue_.clear_bucket(distance);
    }
  }

  int get_reached_column_count() const { return queue_.get_push_count(); }

 private:
  struct Search {
    const Map& map;
    const Placement& placement;
    std::vector<ActiveRow>& active_rows;
  };

  struct Cell {
    Row row;
    int x;
  };

  static Row make_row(int y, int weight) {
    return {static_cast<std::uint16_t>(y), static_cast<std::uint16_t>(weight)};
  }

  void enqueue_free_columns(const Map& map, const Placement& placement) {
    find_free_columns(map, placement, free_columns_);
    for (int strip = 0; strip < map.get_strip_count(); ++strip) {
      for (int y = 0; y < map.get_size(); ++y) {
        const WordIndex index = get_word_index(y, strip);
        for (Word tops = free_columns_[index] & ~map[index - 1]; tops != 0; tops &= tops - 1)
          queue_.push(0, {make_row(y, 0), get_first_x({index, tops})});
      }
    }
  }

  // Walks from `start` to the end of its column: down if `step` is 1, and up if it is -1.
  void visit_crossing_rows(const Search& search, Cell start, int step, int distance) {
    const WordIndex strip_top_index = get_word_index(0, start.x / kWordBits);
    const Word bit = Word{1} << start.x % kWordBits;
    for (WordIndex y = start.row.y;; y += step) {
      while ((visited_[strip_top_index + y] & bit) != 0) y += step;
      if ((search.map[strip_top_index + y] & bit) == 0) return;
      visit_row(search, static_cast<int>(y), {strip_top_index + y, bit}, distance);
    }
  }

  // Enqueues the column that is matched to the row through `cell`, or else activates that row.
  void visit_row(const Search& search, int y, CellMask cell, int distance) {
    const CellMask first_slice = get_first_slice(search.map, cell);
    CellMask slice = first_slice;
    CellMask blockhouse = {0, 0};
    int length = 0;
    do {
      visited_[slice.index] |= slice.bits;
      length += get_run_length(slice.bits);
      const Word bits = slice.bits & search.placement[slice.index];
      if (bits != 0) blockhouse = {slice.index, bits};
    } while (move_right(search.map, slice));
    const Row row = make_row(y, get_row_weight(length));
    if (blockhouse.bits != 0) queue_.push(distance + row.weight, {row, get_first_x(blockhouse)});
    else search.active_rows.push_back({row, get_first_x(first_slice), distance});
  }

  Grid free_columns_;
  Grid visited_;             // All cells of the rows that the BFS has reached.
  BucketQueue<Cell> queue_;  // A cell of each column reached: its blockhouse, if it has one.
};

}  // namespace firenet
