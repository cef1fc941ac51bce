// The invariants on which the O(n^3) bound of push-relabel rests.
#include "matching/push_relabel.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <random>
#include <vector>

#include "grid/grid.h"
#include "matching/column_table.h"
#include "matching/global_relabel.h"
#include "matching/greedy.h"
#include "support/maps.h"
#include "support/shapes.h"
#include "support/verifier.h"

namespace {

using firenet::kInfiniteLabel;

// Returns the labels in the verifier's order of columns.
std::vector<int> get_labels(const Rows& rows, const firenet::ColumnTable& columns) {
  const int size = static_cast<int>(rows.size());
  std::vector<int> labels;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const bool is_top = rows[y][x] != 'X' && (y == 0 || rows[y - 1][x] == 'X');
      if (is_top) labels.push_back(columns.get_label(y, x));
    }
  }
  return labels;
}

// Whether each element of `lower` is at most the element of `upper` with the same index.
bool is_lower_bound(const std::vector<int>& lower, const std::vector<int>& upper) {
  return std::ranges::equal(lower, upper, std::less_equal());
}

// The sizes vary, so that stale state from one map would affect the next.
std::vector<Rows> make_test_maps() {
  std::mt19937 random(8);
  std::vector<Rows> maps = {make_ring_map(100)};
  for (int i = 0; i < 300; ++i) {
    maps.push_back(make_patterned_map(get_random_int(10, 79, random), random));
    maps.push_back(make_random_map(get_random_int(1, 79, random), 0.04 * (1 + i % 7), random));
  }
  return maps;
}

// Runs rounds until `placement` is maximum, and adds those that augment to `round_count`.
void expect_invariants(firenet::PushRelabel& push_relabel, const Rows& rows,
                       firenet::Placement& placement, int& round_count) {
  const firenet::Map map = make_grid(rows);
  push_relabel.reset(map);
  for (;; ++round_count) {
    const Matching before(add_blockhouses(rows, placement));
    const firenet::RoundResult round = push_relabel.run_round(map, placement);
    const Matching after(add_blockhouses(rows, placement));
    const std::vector<int> labels = get_labels(rows, push_relabel.get_columns());
    ASSERT_TRUE(after.is_legal);
    ASSERT_EQ(after.blockhouse_count, before.blockhouse_count + round.augmentation_count);
    // The previous round's labels are at most these distances, by the second assertion.
    ASSERT_TRUE(is_lower_bound(before.find_column_distances(kInfiniteLabel), labels))
        << "a label has fallen";
    ASSERT_TRUE(is_lower_bound(labels, after.find_column_distances(kInfiniteLabel)))
        << "a label exceeds its distance";
    ASSERT_EQ(round.active_row_count > 0, before.find_shortest_path_length() > 0);
    if (round.active_row_count == 0) return;
    ASSERT_GT(round.augmentation_count, 0);
  }
}

TEST(PushRelabel, KeepsItsInvariantsInEachRound) {
  const auto push_relabel = std::make_unique<firenet::PushRelabel>();
  int round_count = 0;
  for (const Rows& rows : make_test_maps()) {
    SCOPED_TRACE(format_map(rows));
    firenet::Placement placement;
    firenet::find_greedy_matching(make_grid(rows), placement);
    expect_invariants(*push_relabel, rows, placement, round_count);
    placement.reset(static_cast<int>(rows.size()));  // An empty start needs more rounds.
    expect_invariants(*push_relabel, rows, placement, round_count);
    if (HasFailure()) return;
  }
  EXPECT_GT(round_count, 2000) << "the maps are too easy to show it";
}

TEST(GlobalRelabel, SetsExactLabelsAndListsTheNearestRowFirst) {
  const auto global_relabel = std::make_unique<firenet::GlobalRelabel>();
  firenet::ColumnTable columns;
  std::size_t active_row_count = 0;
  for (const Rows& rows : make_test_maps()) {
    SCOPED_TRACE(format_map(rows));
    const firenet::Map map = make_grid(rows);
    firenet::Placement placement;
    firenet::find_greedy_matching(map, placement);
    columns.build(map);
    const std::deque<firenet::ActiveRow> active_rows =
        global_relabel->run_bfs(map, placement, columns);
    const Matching matching(add_blockhouses(rows, placement));
    ASSERT_EQ(get_labels(rows, columns), matching.find_column_distances(kInfiniteLabel));
    ASSERT_EQ(active_rows.empty() ? 0 : active_rows.front().min_label + 1,
              matching.find_shortest_path_length());
    for (const firenet::ActiveRow& row : active_rows) {
      ASSERT_TRUE(columns.is_wall(row.y, row.current_arc - 1)) << "the arc must start at the left";
    }
    active_row_count += active_rows.size();
  }
  EXPECT_GT(active_row_count, 1000U) << "the maps are too easy to show it";
}

}  // namespace
