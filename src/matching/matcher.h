// Solves a map of any size by maximum bipartite matching. The vertices are the row segments and the
// column segments, called rows and columns from here on. Each open cell is an edge, and a
// blockhouse is a matched edge. A vertex is free if it has no blockhouse.
//
// A greedy initial matching and at most kMaxPhaseCount phases of Pothen-Fan cost O(n^2), and
// complete most maps. Push-relabel completes the rest in O(n^3), as push_relabel.h proves.
#pragma once

#include <algorithm>
#include <cassert>

#include "../grid/grid.h"
#include "greedy.h"
#include "pothen_fan.h"
#include "push_relabel.h"

namespace firenet {

constexpr int kMaxPhaseCount = 32;  // A phase scans the whole map, even if it visits few columns.
constexpr int kVisitsPerAugmentation = 150;  // While it needs fewer, Pothen-Fan is the faster one.

struct Solution {
  int blockhouse_count;
  int phase_count;
  int round_count;             // It is 0 if the map did not need push-relabel.
  const Placement& placement;  // Owned by the Matcher, whose next call overwrites it.
};

// Each array is allocated on first use at its maximum size, so it never moves or grows. In MB, the
// DFS path takes 3, the column ids 2, their records 4, the bucket queue 6, the active rows 6 and
// the grids 1: at most 22 MB for any sequence of maps. Unused pages save only resident memory: a
// limit on address space counts them, and so does Windows.
class Matcher {
 public:
  Solution find_maximum_matching(const Map& map, int max_phase_count = kMaxPhaseCount) {
    assert(&map != &placement_);
    blockhouse_count_ = find_greedy_matching(map, placement_);
    upper_bound_ = blockhouse_count_ + pothen_fan_.reset(map, placement_);
    const int phase_count = run_pothen_fan(map, max_phase_count);
    const int round_count = is_maximum() ? 0 : run_push_relabel(map);
    return {blockhouse_count_, phase_count, round_count, placement_};
  }

 private:
  bool is_maximum() const { return blockhouse_count_ == upper_bound_; }

  // Returns the number of phases.
  int run_pothen_fan(const Map& map, int max_phase_count) {
    // Push-relabel's first global relabel alone would visit about this many columns.
    int visit_limit = upper_bound_;
    int phase_count = 0;
    while (phase_count < max_phase_count && pothen_fan_.get_visit_count() <= visit_limit &&
           !is_maximum()) {
      // The fairness rule: alternating the scan direction reduces the phase count.
      const bool scans_right = phase_count++ % 2 == 0;
      const int max_gain = upper_bound_ - blockhouse_count_;
      const int gain = pothen_fan_.run_phase({map, placement_, scans_right}, max_gain);
      blockhouse_count_ += gain;
      visit_limit += kVisitsPerAugmentation * gain;
      if (gain == 0) upper_bound_ = blockhouse_count_;
    }
    return phase_count;
  }

  // Returns the number of rounds.
  int run_push_relabel(const Map& map) {
    push_relabel_.reset(map);
    int round_count = 0;
    for (; !is_maximum(); ++round_count) {
      const RoundResult round = push_relabel_.run_round(map, placement_);
      upper_bound_ = std::min(upper_bound_, blockhouse_count_ + round.active_row_count);
      blockhouse_count_ += round.augmentation_count;
    }
    return round_count;
  }

  Placement placement_;
  int blockhouse_count_ = 0;
  int upper_bound_ = 0;  // No placement has more blockhouses.
  PothenFan pothen_fan_;
  PushRelabel push_relabel_;
};

}  // namespace firenet
