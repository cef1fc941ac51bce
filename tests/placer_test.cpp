// Every map that the judges allow, against the rules applied by brute force.
#include "placer.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstddef>
#include <iterator>
#include <memory>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "cache.h"
#include "solver.h"
#include "support/maps.h"
#include "support/process.h"
#include "support/verifier.h"

namespace {

// Tries every subset of the open cells, and checks its four rows and four columns for two
// blockhouses in one segment.
class Oracle {
 public:
  Oracle() {
    const std::regex conflict("B\\.*B");
    for (int code = 0; code < 256; ++code) {
      std::string line;
      for (int i = 0; i < 4; ++i) line += "X.?B"[(code >> i & 1) + 2 * (code >> (4 + i) & 1)];
      is_line_legal_[code] = !std::regex_search(line, conflict);
    }
    for (int subset = 0; subset < 1 << 16; ++subset) {
      popcounts_[subset] = std::popcount(static_cast<unsigned>(subset));
      for (int i = 0; i < 16; ++i) transposed_[subset] |= (subset >> i & 1) << (i % 4 * 4 + i / 4);
    }
  }

  int count_max_blockhouses(const Rows& map) const {
    int open = 0;
    for (std::size_t y = 0; y < map.size(); ++y) {
      for (std::size_t x = 0; x < map.size(); ++x) open |= map[y][x] == '.' ? 1 << (4 * y + x) : 0;
    }
    int max_count = 0;
    for (int subset = open; subset != 0; subset = (subset - 1) & open) {
      if (popcounts_[subset] > max_count && are_rows_legal(open, subset) &&
          are_rows_legal(transposed_[open], transposed_[subset])) {
        max_count = popcounts_[subset];
      }
    }
    return max_count;
  }

 private:
  bool are_rows_legal(int open, int subset) const {
    for (int shift = 0; shift < 16; shift += 4) {
      if (!is_line_legal_[(open >> shift & 15) + 16 * (subset >> shift & 15)]) return false;
    }
    return true;
  }

  std::bitset<256> is_line_legal_;
  std::vector<int> popcounts_ = std::vector<int>(1 << 16);
  std::vector<int> transposed_ = std::vector<int>(1 << 16);
};

std::vector<int> get_counts(const std::string& program, const std::vector<Rows>& maps) {
  const Result result = run_command(program, format_maps(maps));
  EXPECT_EQ(result.status, 0) << result.err;
  std::istringstream out(result.out);
  return {std::istream_iterator<int>(out), {}};
}

TEST(Placer, AgreesWithTheOracleOnEveryLegalMap) {
  const std::vector<Rows> maps = make_legal_maps();
  ASSERT_EQ(maps.size(), 2U + 16 + 512 + 65536);
  std::vector<Rows> repeated_maps = maps;  // In the second half, firenet answers from its cache.
  repeated_maps.insert(repeated_maps.end(), maps.begin(), maps.end());
  const Oracle oracle;
  std::vector<int> expected(maps.size());
  for (std::size_t i = 0; i < maps.size(); ++i) expected[i] = oracle.count_max_blockhouses(maps[i]);
  for (const char* program : {"firenet", "large_submission", "short_submission"}) {
    const std::vector<int> counts = get_counts(program, repeated_maps);
    ASSERT_EQ(counts.size(), repeated_maps.size()) << program;
    for (std::size_t i = 0; i < repeated_maps.size(); ++i) {
      ASSERT_EQ(counts[i], expected[i % maps.size()]) << program << " on\n"
                                                      << format_map(repeated_maps[i]);
    }
  }
}

// The order decides which of 8 symmetric maps is searched, and which are cache hits.
TEST(Cache, AgreesWithThePlacerOnEveryKeyInShuffledOrder) {
  std::vector<Rows> maps = make_legal_maps();
  std::erase_if(maps, [](const Rows& map) { return map.size() < 4; });
  ASSERT_EQ(maps.size(), 65536U);
  std::ranges::shuffle(maps, std::mt19937(9));
  firenet::CachedPlacer cached_placer;
  for (const Rows& map : maps) {
    placer::Board board{.size = 4, .cells = {}};
    for (int y = 0; y < 4; ++y) std::ranges::copy(map[y], board.cells[y]);
    ASSERT_EQ(cached_placer.count_max_blockhouses(make_grid(map)),
              placer::count_max_blockhouses(board))
        << format_map(map);
  }
}

// Returns the same map for all 8 rotations and reflections of `map`: the least of them.
Rows get_canonical_map(Rows map) {
  const int size = static_cast<int>(map.size());
  Rows canonical_map = map;
  for (int rotation = 0; rotation < 4; ++rotation) {
    map = make_map(size, [&](int y, int x) { return map[size - 1 - x][y] == 'X'; });
    canonical_map = std::min({canonical_map, map, Rows(map.rbegin(), map.rend())});
  }
  return canonical_map;
}

TEST(Cache, SearchesOnlyTheFirstMapOfEachSymmetryClass) {
  firenet::CachedPlacer cached_placer;
  std::set<Rows> canonical_maps;
  for (const Rows& map : make_legal_maps()) {
    if (map.size() < 4) continue;
    canonical_maps.insert(get_canonical_map(map));
    for (int repetition = 0; repetition < 2; ++repetition) {
      cached_placer.count_max_blockhouses(make_grid(map));
      ASSERT_EQ(cached_placer.get_search_count(), std::ssize(canonical_maps)) << format_map(map);
    }
  }
  EXPECT_EQ(cached_placer.get_search_count(), 8548);  // By Burnside's lemma.
}

TEST(Solver, CountsWithThePlacerUpTo4x4) {
  const auto solver = std::make_unique<firenet::Solver>();
  for (int size = 1; size <= 6; ++size) {
    const Rows open = make_map(size, [](int, int) { return false; });
    EXPECT_EQ(solver->count_max_blockhouses(make_grid(open)), size);
    EXPECT_EQ(solver->get_placer().get_search_count(), std::min(size, 4)) << format_map(open);
  }
}

// Pictures come from the matcher.
TEST(Placer, AgreesWithThePictureOfEveryLegalMap) {
  const std::vector<Rows> maps = make_legal_maps_with_repeats();
  const std::vector<int> shown_counts = get_verified_counts(maps);
  const std::vector<int> counts = get_counts("firenet", maps);
  ASSERT_EQ(shown_counts.size(), maps.size());
  ASSERT_EQ(counts.size(), maps.size());
  for (std::size_t i = 0; i < maps.size(); ++i)
    ASSERT_EQ(shown_counts[i], counts[i]) << format_map(maps[i]);
}

}  // namespace
