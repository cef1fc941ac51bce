// Maps over 4x4. Each placement is verified to be maximum, so none needs a stored answer.
#include "matching/matcher.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "cache.h"
#include "grid/grid.h"
#include "matching/bfs_layers.h"
#include "matching/greedy.h"
#include "matching/segments.h"
#include "support/maps.h"
#include "support/shapes.h"
#include "support/verifier.h"

namespace {

Rows add_blockhouses(Rows rows, const firenet::Placement& placement) {
  for (int y = 0; y < placement.get_size(); ++y) {
    for (int x = 0; x < placement.get_size(); ++x) {
      if ((placement.get_bits(y, x) & 1) != 0) rows[y][x] = 'B';
    }
  }
  return rows;
}

Rows make_greedy_picture(const Rows& rows) {
  firenet::Placement placement;
  firenet::find_greedy_matching(make_grid(rows), placement);
  return add_blockhouses(rows, placement);
}

void expect_maximum_by_hopcroft_karp(const std::vector<Rows>& maps, const std::string& name) {
  const auto matcher = std::make_unique<firenet::Matcher>();
  for (const Rows& rows : maps) {
    const auto solution = matcher->find_maximum_matching(make_grid(rows), {.pothen_fan = 0});
    const Rows picture = add_blockhouses(rows, solution.placement);
    ASSERT_EQ(find_placement_error(rows, picture, solution.blockhouse_count), "")
        << "by shortest paths alone, on\n"
        << (name.empty() ? format_map(rows) : name);
  }
}

// Returns the program's counts. Also runs Hopcroft-Karp alone, because few maps reach its phases.
std::vector<int> expect_maximum(const std::vector<Rows>& maps, const std::string& name = "") {
  std::vector<int> counts = get_verified_counts(maps, name);
  expect_maximum_by_hopcroft_karp(maps, name);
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

TEST(Matcher, NeedsFewPhasesOnARing) {
  const auto matcher = std::make_unique<firenet::Matcher>();
  const firenet::Map map = make_grid(make_ring_map(200));
  const auto unbounded =
      matcher->find_maximum_matching(map, {.pothen_fan = std::numeric_limits<int>::max()});
  const auto solution = matcher->find_maximum_matching(map);
  EXPECT_EQ(solution.blockhouse_count, unbounded.blockhouse_count);
  EXPECT_GT(unbounded.phase_count, 300) << "the ring is no longer hard for Pothen-Fan";
  EXPECT_GT(solution.phase_count, firenet::PhaseLimits().pothen_fan);
  EXPECT_LE(solution.phase_count, 20);
}

// The lemma behind the O(n^3) bound. One matcher solves all maps, so stale state would be detected.
TEST(Matcher, LengthensTheShortestPathInEachPhase) {
  const auto matcher = std::make_unique<firenet::Matcher>();
  std::mt19937 random(8);
  int total_phase_count = 0;
  for (int iteration = 0; iteration < 1500; ++iteration) {
    const int size = get_random_int(10, 79, random);
    const Rows rows = iteration % 2 == 0
                          ? make_patterned_map(size, random)
                          : make_random_map(size, 0.04 * (1 + iteration % 7), random);
    const firenet::Map map = make_grid(rows);
    for (int phase_count = 0, previous_length = 0;; ++phase_count, ++total_phase_count) {
      const auto solution =
          matcher->find_maximum_matching(map, {.pothen_fan = 0, .total = phase_count});
      const int length =
          Matching(add_blockhouses(rows, solution.placement)).find_shortest_path_length();
      if (length == 0) break;
      ASSERT_GT(length, previous_length) << "after phase " << phase_count << " on\n"
                                         << format_map(rows);
      previous_length = length;
    }
  }
  EXPECT_GT(total_phase_count, 1000) << "the maps are too easy to show it";
}

// The free column on the left reaches two rows. Both their columns lead to the third row, whose
// own column leads to the fourth. Nothing reaches the bottom row.
TEST(BfsLayers, FindsTheEdgesThatStartAShortestPath) {
  const Rows picture = {".B.XX", "..BXX", "X..BX", "XXX.B", "BXXXX"};
  const auto select_cells = [&](const std::string& symbols) {
    return make_grid(make_map(5, [&](int y, int x) { return !symbols.contains(picture[y][x]); }));
  };
  const firenet::Map map = select_cells(".B");
  const firenet::Placement placement = select_cells("B");
  firenet::Grid free_columns;
  ASSERT_EQ(firenet::find_free_columns(map, placement, free_columns), 1);
  const auto layers = std::make_unique<firenet::BfsLayers>();
  EXPECT_EQ(add_blockhouses(Rows(5, "-----"),
                            layers->find_admissible_edges(map, placement, free_columns)),
            (Rows{"B----", "B----", "-BB--", "---B-", "-----"}));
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
    EXPECT_EQ(get_verified_counts({open, checkerboard}, "size " + std::to_string(size)),
              (std::vector{size, (size * size + 1) / 2}));
  }
}

}  // namespace
