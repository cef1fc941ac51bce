// Memoizes the placer, so that no map up to 4x4 is searched twice in a run.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "grid/bits.h"
#include "grid/grid.h"
#include "placer.h"

namespace firenet {

static_assert(kSmallSize == placer::kMaxSize);

class CachedPlacer {
 public:
  int count_max_blockhouses(const Map& map) {
    assert(map.get_size() <= kSmallSize);
    const Key key = make_key(map);
    if (entries_[key] == 0) fill_entries(key);
    return entries_[key] - 1;
  }

  // Returns the number of cache misses, each of which has run the placer once.
  int get_search_count() const { return search_count_; }

 private:
  // Bit 4 * y + x is set if cell (y, x) is open. A smaller map is a 4x4 map with more walls.
  using Key = std::uint16_t;

  static Key make_key(const Map& map) {
    Word key = 0;
#pragma GCC unroll kSmallSize  // At -O2, GCC would keep the loop in the hot path.
    for (int y = 0; y < kSmallSize; ++y) key |= map.get_bits(y, 0) << y * kSmallSize;
    return static_cast<Key>(key);
  }

  // Reverses the order of the four nibbles.
  static Key flip_rows(Key key) {
    return static_cast<Key>(key << 12 | (key & 0xF0) << 4 | (key >> 4 & 0xF0) | key >> 12);
  }

  // Two delta swaps: first within each 2x2 block, and then of the two blocks off the diagonal.
  static Key transpose_map(Key key) {
    int delta = (key ^ key >> 3) & 0x0A0A;
    const int bits = key ^ delta ^ delta << 3;
    delta = (bits ^ bits >> 6) & 0x00CC;
    return static_cast<Key>(bits ^ delta ^ delta << 6);
  }

  [[gnu::noinline]] void fill_entries(Key key) {
    placer::Board board{.size = kSmallSize, .cells = {}};
    for (int bit = 0; auto& row : board.cells) {
      for (char& cell : row) cell = "X."[key >> bit++ & 1];
    }
    const auto entry = static_cast<std::uint8_t>(1 + placer::count_max_blockhouses(board));
    ++search_count_;
    // The 8 symmetries of the square preserve the count. Alternating two reflections visits all.
    for (int i = 0; i < 8; ++i) {
      entries_[key] = entry;
      key = i % 2 == 0 ? transpose_map(key) : flip_rows(key);
    }
  }

  std::array<std::uint8_t, 1 << kSmallSize * kSmallSize> entries_{};  // Count + 1, or 0 for a miss.
  int search_count_ = 0;
};

}  // namespace firenet
