// Maps over 4x4. Each placement is verified to be maximum, so none needs a stored answer.
#include "matching/matcher.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "cache.h"
#include "grid/grid.h"
#include "matching/greedy.h"
#include "matching/pothen_fan.h"
#include "support/maps.h"
#include "support/shapes.h"
#include "support/verifier.h"

namespace {

Rows make_greedy_picture(const Rows& rows) {
  firenet::Placement placement;
  firenet::find_greedy_matching(make_grid(rows), placement);
  return add_blockhouses(rows, placement);
}

void expect_maximum_by_push_relabel(const std::vector<Rows>& maps, const std::string& name) {
  // One matcher solves the maps of all sizes, so that stale state would be detected.
  static const auto matcher = std::make_unique<firenet::Matcher>();
  for (const Rows& rows : maps) {
    const auto solution = matcher->find_maximum_matching(make_grid(rows), /*max_phase_count=*/0);
    const Rows picture = add_blockhouses(rows, solution.placement);
    ASSERT_EQ(find_placement_error(rows, picture, solution.blockhouse_count), "")
        << "by push-relabel alone, on\n"
        << (name.empty() ? format_map(rows) : name);
  }
}

// Returns the program's counts. Also runs push-relabel alone, because few maps reach it.
std::vector<int> expect_maximum(const std::vector<Rows>& maps, const std::string& name = "") {
  std::vector<int> counts = get_verified_counts(maps, name);
  expect_maximum_by_push_relabel(maps, name);
  return counts;
}

TEST(Greedy, MatchesTheColumnThatEndsFirst) {
  EXPECT_EQ(make_greedy_picture({"....", "....", "..X.", ".XXX"}),
            (Rows{"..B.", ".B..", "B.XB", ".XXX"}));
  // Across words, and ties go to the leftmost.
  const Rows wide =
      make_map(200, [](int y, int x) { return y == (x == 130 || x == 199 ? 9 : 10); });
  EXPECT_EQ(make_greedy_picture(wide)[0].find('B'), 130U);
}

TEST(Verifier, DetectsEachKindOfError) {
  const Rows map = {"..", ".X"};
  EXPECT_EQ(find_placement_error(map, {".B", "BX"}, 2), "");
  EXPECT_EQ(find_placement_error(map, {".B", "BB"}, 3), "the picture is of another map");
  EXPECT_EQ(find_placement_error(map, {"BB", ".X"}, 2), "two blockhouses share a segment");
  EXPECT_EQ(find_placement_error(map, {"B.", "BX"}, 2), "two blockhouses share a segment");
  EXPECT_EQ(find_placement_error(map, {".B", "BX"}, 1), "the count differs from the picture");
  EXPECT_EQ(find_placement_error(map, {"B.", ".X"}, 1), "an augmenting path exists");
}

TEST(Matcher, AgreesWithThePlacerOnEveryLegalMap) {
  const auto matcher = std::make_unique<firenet::Matcher>();
  firenet::CachedPlacer cached_placer;
  for (const Rows& rows : make_legal_maps()) {
    const firenet::Map map = make_grid(rows);
    ASSERT_EQ(matcher->find_maximum_matching(map).blockhouse_count,
              cached_placer.count_max_blockhouses(map))
        << format_map(rows);
  }
}

TEST(Matcher, IsMaximumOnEveryLegalMap) { expect_maximum(make_legal_maps()); }

TEST(Matcher, IsMaximumOnRandomMaps) {
  std::mt19937 random(1);
  std::vector<Rows> maps;
  for (const double wall_density :
       {0.002, 0.01, 0.03, 0.06, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9, 1.0}) {
    // Small after large, so that stale data from a map would affect the next.
    for (int size = 5; size <= 100; ++size) {
      maps.push_back(make_random_map(size, wall_density, random));
      maps.push_back(make_random_map(2 + size % 11, wall_density, random));
    }
  }
  expect_maximum(maps);
}

TEST(Matcher, IsMaximumOnPatternsAcrossWordBoundaries) {
  std::mt19937 random(7);
  std::vector<Rows> maps;
  for (const int size : {10, 31, 32, 33, 63, 64, 65, 127, 128, 129, 193}) {
    for (int i = 0; i < 20; ++i) maps.push_back(make_patterned_map(size, random));
  }
  expect_maximum(maps);
}

TEST(Matcher, IsMaximumOnTheLargestMaps) {
  std::mt19937 random(2);
  expect_maximum({make_random_map(1000, 0.01, random)}, "1% walls");
  expect_maximum({make_random_map(992, 0.1, random)}, "10% walls");
  for (const auto& [name, is_wall] : get_shapes()) expect_maximum({make_map(1000, is_wall)}, name);
}

TEST(Matcher, IsMaximumOnTheSlowMaps) {
  for (const auto& [name, is_wall] : get_slow_shapes())
    expect_maximum({make_map(1000, is_wall)}, name);
  expect_maximum({make_ring_map(1000)}, "ring");
}

TEST(Matcher, NeedsFewRoundsOnARing) {
  const firenet::Map map = make_grid(make_ring_map(200));
  firenet::Placement placement;
  int blockhouse_count = firenet::find_greedy_matching(map, placement);
  const auto pothen_fan = std::make_unique<firenet::PothenFan>();
  const int max_augmentations = pothen_fan->reset(map, placement);
  int phase_count = 0;
  for (int gain = 1; gain > 0; ++phase_count) {
    gain = pothen_fan->run_phase({map, placement, phase_count % 2 == 0}, max_augmentations);
    blockhouse_count += gain;
  }
  EXPECT_GT(phase_count, 300) << "the ring is no longer hard for Pothen-Fan";

  const auto matcher = std::make_unique<firenet::Matcher>();
  const firenet::Solution solution = matcher->find_maximum_matching(map);
  EXPECT_EQ(solution.blockhouse_count, blockhouse_count);
  EXPECT_GE(solution.round_count, 1);
  EXPECT_LE(solution.round_count, 3);
}

// Phases of either DFS or shortest paths gain about one blockhouse each here, and need over 60.
TEST(Matcher, NeedsFewRoundsOnTheSlowMaps) {
  const auto matcher = std::make_unique<firenet::Matcher>();
  for (const char* name : {"aisle", "notch"}) {
    const firenet::Map map = make_grid(make_map(1000, get_slow_shapes().at(name)));
    const int round_count = matcher->find_maximum_matching(map).round_count;
    EXPECT_GE(round_count, 1) << name;
    EXPECT_LE(round_count, 15) << name;
  }
}

TEST(Matcher, NeedsNoPushRelabelOnOrdinaryMaps) {
  const auto matcher = std::make_unique<firenet::Matcher>();
  std::mt19937 random(3);
  for (const double wall_density : {0.0, 0.2, 0.35, 0.5}) {
    const firenet::Map map = make_grid(make_random_map(300, wall_density, random));
    EXPECT_EQ(matcher->find_maximum_matching(map).round_count, 0) << wall_density;
  }
}

// With weights of 1, the long rows of the open triangle need over 30 rounds.
TEST(Matcher, WeightsLimitTheRoundsOnSlope) {
  const firenet::Map map = make_grid(make_map(1000, get_slow_shapes().at("slope")));
  const auto matcher = std::make_unique<firenet::Matcher>();
  const int round_count = matcher->find_maximum_matching(map).round_count;
  EXPECT_GE(round_count, 1);
  EXPECT_LE(round_count, 5);
}

// A phase costs O(n^2) even if it visits few columns, as here, where it gains one blockhouse.
TEST(Matcher, LimitsTheNumberOfPhases) {
  const Rows rows = make_map_with_ring(1000, [](int y, int x) { return (y + x) % 2 == 1; });
  const auto matcher = std::make_unique<firenet::Matcher>();
  const firenet::Solution solution = matcher->find_maximum_matching(make_grid(rows));
  EXPECT_EQ(solution.phase_count, 32);
  EXPECT_GE(solution.round_count, 1);
}

TEST(Matcher, SwitchesEarlyIfPhasesVisitMuchAndGainLittle) {
  const auto matcher = std::make_unique<firenet::Matcher>();
  EXPECT_LE(matcher->find_maximum_matching(make_grid(make_ring_map(200))).phase_count, 8);
}

// These phases visit more columns than a global relabel does, but gain thousands of blockhouses.
TEST(Matcher, KeepsPothenFanWhileItGainsMuch) {
  std::mt19937 random(4);
  const firenet::Map map = make_grid(make_random_map(1000, 0.15, random));
  const auto matcher = std::make_unique<firenet::Matcher>();
  EXPECT_EQ(matcher->find_maximum_matching(map).round_count, 0);
}

// Stripes have the most segments of one kind. The corner, last in every array, needs the search.
TEST(Matcher, IsMaximumWithTheMostSegments) {
  std::mt19937 random(6);
  const Rows corner = make_random_map(100, 0.1, random);
  const auto is_wall = [&](int y, int x) {
    return std::min(y, x) >= 900 ? corner[y - 900][x - 900] == 'X' : x % 2 == 1;
  };
  const std::vector<Rows> maps = {make_map(1000, is_wall),
                                  make_map(1000, [&](int y, int x) { return is_wall(x, y); })};
  const std::vector<int> counts = expect_maximum(maps, "stripes");
  EXPECT_EQ(counts, std::vector(2, counts[0]));
}

TEST(Matcher, FollowsAPathOfOver100000Steps) {
  const Matching initial_matching(make_greedy_picture(make_long_path_map()));
  ASSERT_GT(initial_matching.find_shortest_path_length(), 100'000);
  EXPECT_EQ(expect_maximum({make_long_path_map()}, "long path"),
            std::vector{initial_matching.blockhouse_count + 1});
}

// An open row gives the greedy matching a candidate in every strip, and a checkerboard the largest
// count.
TEST(Matcher, ReturnsKnownCounts) {
  for (const int size : {5, 31, 32, 33, 63, 64, 65, 128, 999, 1000}) {
    const Rows open = make_map(size, [](int, int) { return false; });
    const Rows checkerboard = make_map(size, [](int y, int x) { return (y + x) % 2 == 1; });
    EXPECT_EQ(expect_maximum({open, checkerboard}, "size " + std::to_string(size)),
              (std::vector{size, (size * size + 1) / 2}));
  }
}

}  // namespace
