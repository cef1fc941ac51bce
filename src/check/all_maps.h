// Generates every map up to 4x4, smallest first. Then it repeats the maps under 4x4, each after the
// open 4x4 map, to detect a program that reads stale rows.
#pragma once

#include <string>

#include "../grid/bits.h"
#include "../grid/grid.h"

namespace firenet {

class AllMaps {
 public:
  static std::string get_name() { return "--all-maps"; }
  static bool has_closing_zero() { return true; }

  // Returns false after the last map.
  bool read_map(Map& map) {
    const int repeat_index = index_ - kMapCount;
    if (repeat_index == 2 * kFirst4x4Rank) return false;
    if (repeat_index < 0) unrank_map(index_, map);
    else unrank_map(repeat_index % 2 == 0 ? kFirst4x4Rank : repeat_index / 2, map);
    ++index_;
    return true;
  }

 private:
  static constexpr int kFirst4x4Rank = 2 + 16 + 512;
  static constexpr int kMapCount = kFirst4x4Rank + 65536;

  // Among the maps of one size, a map's rank has a bit for each wall, in row-major order.
  static void unrank_map(int rank, Map& map) {
    int size = 1;
    for (; rank >= 1 << size * size; ++size) rank -= 1 << size * size;
    const Word open = ~static_cast<Word>(rank);
    map.reset(size);
    for (int y = 0; y < size; ++y) map.set_bits(y, 0, open >> y * size & make_low_mask(size));
  }

  int index_ = 0;
};

}  // namespace firenet
