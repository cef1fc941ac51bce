// Push-relabel moves all free rows towards the free columns at once, guided by column labels.
// A row's minimum is the lowest label among its columns. Its weight is in (length / 4, length].
// The invariant: a free column has label 0, and a matched one at most its row's minimum + weight.
// So no label exceeds the distance that a global relabel assigns, and no label ever falls.
//
// A round starts with a global relabel, which lists the active rows. An active row then pushes: it
// takes a column of minimum label, and adds its weight to that label. The displaced row is active.
//
// All weights sum to at most n^2, which bounds each distance, and so the buckets that a BFS passes.
// So a round costs O(n^2): one BFS, the work limit and one last chain of pushes, whose rows differ.
// There are O(n) rounds, so the time is O(n^3):
// 1. A round with an active row augments, because its first chain follows a shortest path.
// 2. Once no free row has a minimum under n, the rows of each augmenting path weigh at least n.
//    A maximum matching differs by disjoint such paths, so by step 1, at most n rounds remain.
// 3. Until then, max_label is under 2n. A round that runs out of active rows leads to step 2. Any
//    other reaches the work limit, 3/2 n^2 or more. Its first scans, which are the first scan of
//    each active row in that round, cost at most n (n + 1) of that.
// 4. All other work in step 3 totals O(n^3). A row has at most two other scans between its pushes,
//    and each costs at most length + 1 <= 4 * weight. A push raises one of at most n^2 labels by
//    that weight, to under 3n. The other scans before each row's first push and after its last
//    total O(n^2).
#pragma once

#include <cstddef>
#include <vector>

#include "../grid/grid.h"
#include "column_table.h"
#include "current_arc.h"
#include "global_relabel.h"
#include "segments.h"

namespace firenet {

struct RoundResult {
  int active_row_count;  // At the start of the round. It bounds all further augmentations.
  int augmentation_count;
  int work;  // The cost of the scans and pushes, in scanned cells.
};

constexpr int kWorkPerPush = 48;  // A push misses the cache, whereas a scan reads adjacent cells.

// Step 3 of the proof requires a factor over 1 for size^2.
// The 20 estimates the BFS's work per column: where it is expensive, stale labels are used longer.
constexpr int get_work_limit(int size, int reached_column_count) {
  return size * size * 3 / 2 + reached_column_count * 20;
}

class PushRelabel {
 public:
  // Must precede the first round on `map`.
  void reset(const Map& map) {
    columns_.build(map);
    active_rows_.reserve(kMaxSegmentCount);
  }

  RoundResult run_round(const Map& map, Placement& placement) {
    active_rows_.clear();
    global_relabel_.run_bfs(map, placement, columns_, active_rows_);
    round_ = {static_cast<int>(active_rows_.size()), 0, 0};
    if (active_rows_.empty()) return round_;
    const int size = map.get_size();
    const int max_label = active_rows_.front().min_label + size;
    const int work_limit = get_work_limit(size, global_relabel_.get_reached_column_count());
    while (!active_rows_.empty()) run_pass(placement, max_label, work_limit);
    return round_;
  }

  const ColumnTable& get_columns() const { return columns_; }
  const std::vector<ActiveRow>& get_active_rows() const { return active_rows_; }

 private:
  // Starts a chain from each active row in turn. A row past a limit is left for the next round.
  void run_pass(Placement& placement, int max_label, int work_limit) {
    std::size_t kept_count = 0;
    for (ActiveRow active : active_rows_) {
      if (round_.work >= work_limit) break;
      round_.work += advance_current_arc(columns_, active);
      if (active.min_label > max_label) continue;
      if (try_push_chain(active, placement)) ++round_.augmentation_count;
      else active_rows_[kept_count++] = active;
    }
    active_rows_.resize(kept_count);
  }

  // Pushes from `active`, and then from each displaced row, while their minimum falls.
  // Returns true if that reaches a free column. Otherwise, `active` becomes the last displaced row.
  bool try_push_chain(ActiveRow& active, Placement& placement) {
    for (;;) {
      const int label = active.min_label;
      const Row displaced = push(active, placement);
      if (label == 0) return true;
      placement.flip_cell(displaced.y, active.current_arc);
      // The invariant gives this lower bound.
      active = {displaced, active.current_arc, label - displaced.weight};
      round_.work += advance_current_arc(columns_, active);
      if (active.min_label >= label) return false;
    }
  }

  // Matches `active` to the column at its current arc. Returns that column's previous row.
  Row push(const ActiveRow& active, Placement& placement) {
    Column& column = columns_.get_column(active.row.y, active.current_arc);
    const Row previous_row = column.matched_row;
    column = {active.min_label + active.row.weight, active.row};
    placement.flip_cell(active.row.y, active.current_arc);
    round_.work += kWorkPerPush;
    return previous_row;
  }

  ColumnTable columns_;
  GlobalRelabel global_relabel_;
  std::vector<ActiveRow> active_rows_;
  RoundResult round_ = {};  // Of the current round, so far.
};

}  // namespace firenet
