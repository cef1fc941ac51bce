// The invariants on which the O(n^3) bound of push-relabel rests.
#include "matching/push_relabel.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <random>
#include <vector>

#include "grid/grid.h"
#include "matching/column_table.h"
#include "matching/current_arc.h"
#include "matching/global_relabel.h"
#include "matching/greedy.h"
#include "matching/segments.h"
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

std::vector<int> find_distances(const Matching& matching) {
  return matching.find_column_distances(firenet::get_row_weight, kInfiniteLabel);
}

int get_matched_row_weight(const Matching& matching, std::size_t column) {
  const std::size_t length = matching.columns_of_row[matching.row_of_column[column]].size();
  return firenet::get_row_weight(static_cast<int>(length));
}

// Returns each finite minimum of a free row, in ascending order.
std::vector<int> find_active_minimums(const Matching& matching, const std::vector<int>& labels) {
  std::vector<int> minimums;
  for (std::size_t row = 0; row < matching.columns_of_row.size(); ++row) {
    int minimum = kInfiniteLabel;
    for (const int column : matching.columns_of_row[row])
      minimum = std::min(minimum, labels[column]);
    if (!matching.is_row_matched[row] && minimum != kInfiniteLabel) minimums.push_back(minimum);
  }
  std::ranges::sort(minimums);
  return minimums;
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

struct Round {
  int size;
  Matching before;
  Matching after;
  firenet::RoundResult result;
  std::vector<int> labels;  // At its end.
};

// Requires that the round had an active row.
int find_max_label(const Round& round) {
  return find_active_minimums(round.before, find_distances(round.before)).at(0) + round.size;
}

int find_work_limit(const Round& round) {
  const auto reached_column_count =
      std::ranges::count_if(round.labels, [](int label) { return label != kInfiniteLabel; });
  return firenet::get_work_limit(round.size, static_cast<int>(reached_column_count));
}

// Calls `check_round` for each round on each test map, from a greedy and from an empty placement.
void check_each_round(const std::function<void(const Round&)>& check_round) {
  const auto push_relabel = std::make_unique<firenet::PushRelabel>();
  for (const Rows& rows : make_test_maps()) {
    SCOPED_TRACE(format_map(rows));
    const firenet::Map map = make_grid(rows);
    for (const bool is_greedy : {true, false}) {
      firenet::Placement placement;
      if (is_greedy) firenet::find_greedy_matching(map, placement);
      else placement.reset(map.get_size());
      push_relabel->reset(map);
      for (bool has_augmented = true; has_augmented;) {
        const Matching before(add_blockhouses(rows, placement));
        const firenet::RoundResult result = push_relabel->run_round(map, placement);
        check_round({map.get_size(), before, Matching(add_blockhouses(rows, placement)), result,
                     get_labels(rows, push_relabel->get_columns())});
        if (testing::Test::HasFailure()) return;
        has_augmented = result.augmentation_count > 0;
      }
    }
  }
}

TEST(PushRelabel, AugmentsInEachRoundWithAnActiveRow) {
  int round_count = 0;
  check_each_round([&](const Round& round) {
    const int gain = round.result.augmentation_count;
    ASSERT_TRUE(round.after.is_legal);
    ASSERT_EQ(round.after.blockhouse_count, round.before.blockhouse_count + gain);
    ASSERT_EQ(round.result.active_row_count > 0, round.before.find_shortest_path_length() > 0);
    ASSERT_EQ(gain > 0, round.result.active_row_count > 0);
    if (gain > 0) ++round_count;
  });
  EXPECT_GT(round_count, 2000) << "the maps are too easy to show it";
}

TEST(PushRelabel, LabelsNeverFallOrExceedTheirDistance) {
  check_each_round([](const Round& round) {
    // The previous round's labels are at most these distances, by the second assertion.
    ASSERT_TRUE(is_lower_bound(find_distances(round.before), round.labels)) << "a label has fallen";
    ASSERT_TRUE(is_lower_bound(round.labels, find_distances(round.after)))
        << "a label exceeds its distance";
  });
}

TEST(PushRelabel, PushesNoColumnOverTheMaxLabel) {
  int binding_count = 0;
  check_each_round([&](const Round& round) {
    if (round.result.active_row_count == 0) return;
    const int max_label = find_max_label(round);
    const std::vector<int> distances = find_distances(round.before);
    for (std::size_t column = 0; column < distances.size(); ++column) {
      if (round.labels[column] == distances[column]) continue;
      const int pushed_label = round.labels[column] - get_matched_row_weight(round.after, column);
      ASSERT_LE(pushed_label, max_label);
      if (pushed_label == max_label) ++binding_count;
    }
  });
  EXPECT_GT(binding_count, 0) << "the maps are too easy to show it";
}

TEST(PushRelabel, RaisesALabelByTheWeightOfThePushingRow) {
  int binding_count = 0;
  check_each_round([&](const Round& round) {
    const std::vector<int> distances = find_distances(round.before);
    for (std::size_t column = 0; column < distances.size(); ++column) {
      const int increase = round.labels[column] - distances[column];
      if (increase == 0) {
        ASSERT_EQ(round.after.row_of_column[column], round.before.row_of_column[column]);
        continue;
      }
      // The column's row made the last of its pushes.
      const int weight = get_matched_row_weight(round.after, column);
      ASSERT_GE(increase, weight);
      if (increase == weight && weight > 1) ++binding_count;
    }
  });
  EXPECT_GT(binding_count, 0) << "the maps are too easy to show it";
}

TEST(PushRelabel, LeavesAnActiveRowOnlyAtTheWorkLimitOrOverTheMaxLabel) {
  int binding_count = 0;
  check_each_round([&](const Round& round) {
    const std::vector<int> minimums = find_active_minimums(round.after, round.labels);
    if (minimums.empty() || minimums.front() > find_max_label(round)) return;
    ASSERT_GE(round.result.work, find_work_limit(round));
    ++binding_count;
  });
  EXPECT_GT(binding_count, 0) << "the maps are too easy to show it";
}

TEST(PushRelabel, StartsNoChainAfterTheWorkLimit) {
  int binding_count = 0;
  check_each_round([&](const Round& round) {
    // The last chain scans and pushes each row at most once.
    int max_chain_work = round.size * (round.size + 1);
    max_chain_work += firenet::kWorkPerPush * round.after.blockhouse_count;
    const int work_limit = find_work_limit(round);
    ASSERT_LE(round.result.work, work_limit + max_chain_work);
    if (round.result.work >= work_limit) ++binding_count;
  });
  EXPECT_GT(binding_count, 0) << "the maps are too easy to show it";
}

TEST(PushRelabel, HasAWorkLimitOverTheCostOfTheFirstScans) {
  for (int size = 4; size <= firenet::kMaxSize; ++size)
    ASSERT_GE(firenet::get_work_limit(size, 0) - size * (size + 1), size * size / 4) << size;
}

// Returns the work of one round that starts from the blockhouses of `picture`.
int measure_round_work(const Rows& picture) {
  const int size = static_cast<int>(picture.size());
  const firenet::Map map =
      make_grid(make_map(size, [&](int y, int x) { return picture[y][x] == 'X'; }));
  firenet::Placement placement =
      make_grid(make_map(size, [&](int y, int x) { return picture[y][x] != 'B'; }));
  const auto push_relabel = std::make_unique<firenet::PushRelabel>();
  push_relabel->reset(map);
  return push_relabel->run_round(map, placement).work;
}

// The free top row scans past 2 cells, and takes the free column.
TEST(PushRelabel, CountsTheScansOfAPassAsWork) {
  EXPECT_EQ(measure_round_work({"...", "B.X", ".BX"}), 2 + firenet::kWorkPerPush);
}

// The free top row displaces the second, which scans past 3 cells and takes the free column.
TEST(PushRelabel, CountsTheScansOfAChainAsWork) {
  EXPECT_EQ(measure_round_work({".XXX", "B...", "XB.X", "X.BX"}), 3 + 2 * firenet::kWorkPerPush);
}

// A growing array would exist twice while it is copied, which the memory bound does not allow.
TEST(PushRelabel, ReservesTheMostActiveRowsOnTheFirstMap) {
  const auto push_relabel = std::make_unique<firenet::PushRelabel>();
  push_relabel->reset(make_grid({"."}));
  const std::size_t capacity = push_relabel->get_active_rows().capacity();

  const firenet::Map stripes =
      make_grid(make_map(firenet::kMaxSize, [](int, int x) { return x % 2 == 1; }));
  firenet::Placement placement;
  placement.reset(stripes.get_size());
  push_relabel->reset(stripes);
  ASSERT_EQ(push_relabel->run_round(stripes, placement).active_row_count,
            firenet::kMaxSegmentCount);
  EXPECT_EQ(push_relabel->get_active_rows().capacity(), capacity);
}

TEST(GlobalRelabel, WeighsARowOverAQuarterOfItsLengthAndAtMostItsLength) {
  for (int length = 1; length <= firenet::kMaxSize; ++length) {
    ASSERT_GT(4 * firenet::get_row_weight(length), length);
    ASSERT_LE(firenet::get_row_weight(length), length);
  }
}

TEST(GlobalRelabel, SetsExactLabelsAndListsTheNearestRowFirst) {
  const auto global_relabel = std::make_unique<firenet::GlobalRelabel>();
  firenet::ColumnTable columns;
  std::size_t active_row_count = 0;
  std::vector<Rows> maps = make_test_maps();
  maps.push_back(make_map(1000, [](int y, int) { return y > 2; }));  // Rows of maximum weight.
  for (const Rows& rows : maps) {
    SCOPED_TRACE(format_map(rows));
    const firenet::Map map = make_grid(rows);
    firenet::Placement placement;
    firenet::find_greedy_matching(map, placement);
    columns.build(map);
    std::vector<firenet::ActiveRow> active_rows;
    global_relabel->run_bfs(map, placement, columns, active_rows);
    const Matching matching(add_blockhouses(rows, placement));
    const std::vector<int> distances = find_distances(matching);
    ASSERT_EQ(get_labels(rows, columns), distances);
    ASSERT_TRUE(std::ranges::equal(active_rows, find_active_minimums(matching, distances), {},
                                   &firenet::ActiveRow::min_label));
    for (const firenet::ActiveRow& active : active_rows) {
      ASSERT_TRUE(columns.is_wall(active.row.y, active.current_arc - 1))
          << "the arc must start at the left";
    }
    active_row_count += active_rows.size();
  }
  EXPECT_GT(active_row_count, 1000U) << "the maps are too easy to show it";
}

// Scans one open row with `labels`. Returns the new arc, the new min_label and the cost.
std::vector<int> scan_row(const std::vector<int>& labels, int current_arc, int min_label) {
  const int size = static_cast<int>(labels.size());
  firenet::ColumnTable columns;
  columns.build(make_grid(make_map(size, [](int, int) { return false; })));
  columns.reset_labels();
  for (int x = 0; x < size; ++x) columns.get_column(0, x).label = labels[x];
  firenet::ActiveRow active = {{0, 1}, current_arc, min_label};
  const int cost = firenet::advance_current_arc(columns, active);
  return {active.current_arc, active.min_label, cost};
}

TEST(CurrentArc, StopsAtTheNextLabelThatEqualsTheLowerBound) {
  EXPECT_EQ(scan_row({5, 7, 5, 6, 5, 5}, 2, 5), (std::vector{2, 5, 0}));
  EXPECT_EQ(scan_row({5, 7, 8, 6, 5, 5}, 2, 5), (std::vector{4, 5, 2}));
}

TEST(CurrentArc, MovesToTheLeftmostMinimumAfterAFailedScan) {
  EXPECT_EQ(scan_row({7, 5, 5, 6, 6, 6}, 3, 5), (std::vector{1, 5, 7}));
  EXPECT_EQ(scan_row({7, 6, 7, 7, 6, 6}, 3, 5), (std::vector{1, 6, 7}));
  EXPECT_EQ(scan_row({7, 7, 7, 7, 6, 6}, 3, 5), (std::vector{4, 6, 7}));
}

}  // namespace
