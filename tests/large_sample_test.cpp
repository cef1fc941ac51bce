// The property for which each map is in samples/large.in, the check of a program for UVa 12668.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "grid/grid.h"
#include "matching/greedy.h"
#include "support/faulty_matcher.h"
#include "support/first_fit.h"
#include "support/maps.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/verifier.h"

namespace {

constexpr std::size_t kSmallMapCount = 530;
constexpr std::size_t kOpenMapIndex = 630;
constexpr std::size_t kCheckerboardIndex = 631;
constexpr std::size_t kFirstLinesMapIndex = 632;
constexpr std::size_t kLastCellMapIndex = 633;
constexpr std::size_t kFirstRandomMapIndex = 634;
constexpr std::size_t kDenseRandomMapIndex = 638;
constexpr std::size_t kLatticeIndex = 639;
constexpr std::size_t kLastMapIndex = 640;

// Numbers the segments as some programs do: each row and each column starts with an index, and each
// wall, in row-major order, gives both a new one. Returns the highest index that an open cell uses.
int find_highest_used_index(const Rows& map) {
  int index_count = 0;
  std::vector<int> row_indexes(map.size());
  std::vector<int> column_indexes(map.size());
  for (int& index : row_indexes) index = index_count++;
  for (int& index : column_indexes) index = index_count++;
  int highest_index = 0;
  for (std::size_t y = 0; y < map.size(); ++y) {
    for (std::size_t x = 0; x < map.size(); ++x) {
      if (map[y][x] == 'X') {
        row_indexes[y] = index_count++;
        column_indexes[x] = index_count++;
      } else {
        highest_index = std::max({highest_index, row_indexes[y], column_indexes[x]});
      }
    }
  }
  return highest_index;
}

class LargeSample : public testing::Test {
 protected:
  // Returns the index of the first map that `solve` gets wrong, or the map count if there is none.
  std::size_t find_first_failure(const std::function<int(const Rows&)>& solve) const {
    const std::vector<int> counts = get_verified_counts(maps);
    std::size_t index = 0;
    while (index < maps.size() && solve(maps[index]) == counts.at(index)) ++index;
    return index;
  }

  std::size_t find_first_matcher_failure(const Faults& faults) const {
    return find_first_failure(
        [&](const Rows& map) { return FaultyMatcher(map, faults).count_blockhouses(); });
  }

  void expect_medium_map(std::size_t index, std::size_t max_size) const {
    EXPECT_GE(index, kSmallMapCount);
    EXPECT_LE(maps.at(index).size(), max_size);
  }

  const std::vector<Rows> maps = read_sample_maps("large");
};

TEST_F(LargeSample, HasTheFormatOfUva12668InUnder150Kb) {
  const std::string text = read_text(PROJECT_DIRECTORY "/samples/large.in");
  EXPECT_EQ(maps.size(), kLastMapIndex + 1);
  EXPECT_EQ(text, format_maps(maps)) << "UVa 12668 has no closing 0";
  EXPECT_LT(text.size(), 150'000U);
  for (const Rows& map : maps) EXPECT_LE(map.size(), 100U);
}

// The verifier proves each count from a picture, and shares no code with the solver.
TEST_F(LargeSample, StoresMaximumCounts) {
  std::string verified_answers;
  for (const int count : get_verified_counts(maps))
    verified_answers += std::to_string(count) + '\n';
  EXPECT_EQ(read_text(PROJECT_DIRECTORY "/samples/large.out"), verified_answers);
}

// A program for UVa 12668 cannot use --all-maps, whose closing 0 it would answer.
TEST_F(LargeSample, StartsWithAllMapsUpTo3x3SmallestFirst) {
  const std::vector<Rows> legal_maps = make_legal_maps();
  ASSERT_EQ(legal_maps.at(kSmallMapCount).size(), 4U);
  for (std::size_t index = 0; index < kSmallMapCount; ++index)
    ASSERT_EQ(maps.at(index), legal_maps[index]) << index;
}

// A fault that needs more than 4x4 is then reported on a map that is small enough to debug.
TEST_F(LargeSample, HasRandomMapsOfEachSizeFrom4To32SmallestFirst) {
  std::vector<int> sizes;
  int wall_count = 0;
  int open_count = 0;
  for (std::size_t index = kSmallMapCount; index < kOpenMapIndex; ++index) {
    sizes.push_back(static_cast<int>(maps.at(index).size()));
    wall_count += count_cells(maps[index], 'X');
    open_count += count_cells(maps[index], '.');
  }
  EXPECT_TRUE(std::ranges::is_sorted(sizes));
  EXPECT_EQ(sizes.back(), 32);
  for (int size = 4; size <= 32; ++size)
    EXPECT_GE(std::ranges::count(sizes, size), size <= 10 ? 10 : 1) << size;
  EXPECT_NEAR(1.0 * wall_count / (wall_count + open_count), 0.25, 0.01);
}

TEST_F(LargeSample, PassesTheTextbookMatcherWithNoFault) {
  EXPECT_EQ(find_first_matcher_failure(Faults{}), maps.size());
}

// Unlike first-fit, this greedy is right on all maps up to 3x3.
TEST_F(LargeSample, ExposesAGreedyOnAMediumMap) {
  const auto solve_greedily = [](const Rows& map) {
    firenet::Placement placement;
    return firenet::find_greedy_matching(make_grid(map), placement);
  };
  expect_medium_map(find_first_failure(solve_greedily), 10);
}

TEST_F(LargeSample, ExposesAPartlyClearedVisitedArrayOnAMediumMap) {
  expect_medium_map(find_first_matcher_failure({.cleared_count = 100}), 25);
}

TEST_F(LargeSample, ExposesADepthLimitOnAMediumMap) {
  expect_medium_map(find_first_matcher_failure({.max_depth = 4}), 25);
}

TEST_F(LargeSample, HasTheMostEdges) {
  EXPECT_EQ(maps.at(kOpenMapIndex), Rows(100, std::string(100, '.')));
}

TEST_F(LargeSample, HasTheMostSegmentsOfBothKinds) {
  const Matching matching(maps.at(kCheckerboardIndex));
  EXPECT_EQ(matching.columns_of_row.size(), 5000U);
  EXPECT_EQ(matching.row_of_column.size(), 5000U);
}

// Such a program often has room for 11,000 indexes. Only an open cell makes it access a higher one.
TEST_F(LargeSample, OverflowsAProgramThatTakesANewIndexAtEachWall) {
  Rows map = maps.at(kFirstLinesMapIndex);
  EXPECT_GT(find_highest_used_index(map), 19'700);
  map.back().back() = 'X';
  EXPECT_LT(find_highest_used_index(map), 200) << "only the last cell uses a high index";
  EXPECT_GT(find_highest_used_index(maps.at(kDenseRandomMapIndex)), 16'000);
  EXPECT_NEAR(count_cells(maps.at(kDenseRandomMapIndex), 'X'), 8000, 100);
}

// The one open cell gets index 10,098, and one such program has 10,005 entries.
TEST_F(LargeSample, OverflowsAProgramThatTakesANewIndexAtEachWallAndRowEnd) {
  EXPECT_EQ(maps.at(kLastCellMapIndex),
            make_map(100, [](int y, int x) { return y != 99 || x != 99; }));
}

// A lattice has exponentially many shortest paths. It is the last large map, so that a program that
// hangs on it has been tested on the others.
TEST_F(LargeSample, OverflowsTheQueueOfABfsThatMarksOnPop) {
  const Rows& lattice = maps.at(kLatticeIndex);
  EXPECT_EQ(lattice, make_map(100, [](int y, int x) { return (x + 2 * y) % 5 == 0; }));
  const Faults faults = {.marks_on_pop = true};
  EXPECT_EQ(FaultyMatcher(lattice, faults).count_blockhouses(), FaultyMatcher::kQueueOverflow);
  EXPECT_EQ(find_first_matcher_failure(faults), kLatticeIndex);
  EXPECT_EQ(kLatticeIndex, maps.size() - 2);
}

TEST_F(LargeSample, DefeatsAGreedyOnEachRandom100x100Map) {
  const std::vector<int> counts = get_verified_counts(maps);
  for (std::size_t index = kFirstRandomMapIndex; index <= kDenseRandomMapIndex; ++index) {
    ASSERT_EQ(maps.at(index).size(), 100U);
    for (const Side start : {Side::kLeft, Side::kRight}) {
      const Matching greedy(place_greedily(maps[index], start));
      EXPECT_TRUE(greedy.is_legal) << format_map(maps[index]);
      EXPECT_LT(greedy.blockhouse_count, counts.at(index)) << format_map(maps[index]);
    }
  }
}

// A program that does not clear its arrays finds stale cells around it.
TEST_F(LargeSample, EndsWithASmallMapAfterALargeOne) {
  EXPECT_EQ(maps.at(kLastMapIndex - 1).size(), 100U);
  EXPECT_EQ(maps.at(kLastMapIndex).size(), 5U);
}

}  // namespace
