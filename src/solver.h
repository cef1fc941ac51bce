// The placer counts the maps that the judges allow. The matcher counts the rest, and places any.
#pragma once

#include "cache.h"
#include "grid/grid.h"
#include "matching/matcher.h"

namespace firenet {

class Solver {
 public:
  int count_max_blockhouses(const Map& map) {
    if (map.get_size() <= kSmallSize) return placer_.count_max_blockhouses(map);
    return find_solution(map).blockhouse_count;
  }

  [[gnu::noinline]] Solution find_solution(const Map& map) {
    return matcher_.find_maximum_matching(map);
  }

  const CachedPlacer& get_placer() const { return placer_; }

 private:
  CachedPlacer placer_;
  Matcher matcher_;
};

}  // namespace firenet
