// Push-relabel moves all free rows towards the free columns at once, guided by column labels.
// The invariant: a free column has label 0, and a matched one at most 1 + the minimum label in its
// row. So no label exceeds the distance that a global relabel assigns, and no label ever falls.
//
// A round starts with a global relabel, which lists the active rows. An active row then pushes: it
// takes its column of minimum label, and adds 1 to that label. The row that loses it is now active.
//
// A round costs O(n^2): one BFS, the work limit and one last chain of pushes, whose rows differ.
// There are O(n) rounds, so the time is O(n^3):
// 1. A round with an active row augments, because its first chain follows a shortest path.
// 2. Once no free row has a label under n, each augmenting path has over n of the at most n^2 rows.
//    A maximum matching differs by disjoint such paths, so by 1, at most n rounds remain.
// 3. Until then, max_label is under 2n. A round that runs out of active rows leads to case 2, and
//    any other round reaches the work limit.
// 4. The first scans of a round's free rows cost at most n^2, which leaves n^2 / 2 of that limit.
//    All other work in case 3 totals O(n^3): a column is pushed at most 2n times, and a current arc
//    passes over its row O(1) times for each of O(n) values of the row's minimum.
#pragma once

#include <deque>

#include "../grid/grid.h"
#include "column_table.h"
#include "global_relabel.h"

namespace firenet {

struct RoundResult {
  int active_row_count;  // At the start of the round. It bounds all further augmentations.
  int augmentation_count;
};

class PushRelabel {
 public:
  // Must precede the first round on `map`.
  void reset(const Map& map) { columns_.build(map); }

  RoundResult run_round(const Map& map, Placement& placement) {
    std::deque<ActiveRow> active_rows = global_relabel_.run_bfs(map, placement, columns_);
    RoundResult result = {static_cast<int>(active_rows.size()), 0};
    if (active_rows.empty()) return result;
    const int size = map.get_size();
    const int max_label = active_rows.front().min_label + size;
    const int work_limit = size * size * 3 / 2;  // By then, the labels are far from exact.
    work_ = 0;
    while (!active_rows.empty() && work_ < work_limit) {
      ActiveRow row = active_rows.front();
      active_rows.pop_front();
      advance_current_arc(row);
      if (row.min_label > max_label) continue;  // The row waits for the next round.
      if (try_push_chain(row, placement)) ++result.augmentation_count;
      else active_rows.push_back(row);
    }
    return result;
  }

  const ColumnTable& get_columns() const { return columns_; }

 private:
  static constexpr int kWorkPerPush = 24;  // The weight of a push, in scanned cells.

  // Pushes from `row`, and then from each row that loses its column, while their minimum falls.
  // Returns true if that reaches a free column. Otherwise, `row` becomes the last such row.
  bool try_push_chain(ActiveRow& row, Placement& placement) {
    for (;;) {
      const int label = row.min_label;
      const int previous_y = push(row, placement);
      if (label == 0) return true;
      placement.flip_cell(previous_y, row.current_arc);
      row = {previous_y, row.current_arc, label - 1};  // The invariant gives this lower bound.
      advance_current_arc(row);
      if (row.min_label >= label) return false;
    }
  }

  // Matches `row` to the column at its current arc. Returns that column's previous blockhouse_y.
  int push(const ActiveRow& row, Placement& placement) {
    Column& column = columns_.get_column(row.y, row.current_arc);
    const int previous_y = column.blockhouse_y;
    column = {row.min_label + 1, row.y};
    placement.flip_cell(row.y, row.current_arc);
    work_ += kWorkPerPush;
    return previous_y;
  }

  // Moves the current arc to a column of minimum label, and makes `row.min_label` exact.
  // That is the next column that attains the lower bound, or else the leftmost minimum of the row.
  void advance_current_arc(ActiveRow& row) {
    ActiveRow best = {row.y, row.current_arc, kInfiniteLabel};
    int right = row.current_arc;
    for (; !columns_.is_wall(row.y, right); ++right) {
      const int label = columns_.get_label(row.y, right);
      if (label == row.min_label) {
        work_ += right - row.current_arc;
        row.current_arc = right;
        return;
      }
      if (label < best.min_label) best = {row.y, right, label};
    }
    int left = row.current_arc - 1;
    for (; !columns_.is_wall(row.y, left); --left) {
      const int label = columns_.get_label(row.y, left);
      if (label <= best.min_label) best = {row.y, left, label};
    }
    work_ += right - left;
    row = best;
  }

  ColumnTable columns_;
  GlobalRelabel global_relabel_;
  int work_ = 0;  // The cost of the current round so far, in scanned cells.
};

}  // namespace firenet
