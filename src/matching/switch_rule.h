// Estimates when push-relabel is faster than more phases of Pothen-Fan. No count depends on it.
// A phase's gain is its number of augmentations, and a phase stalls if that does not fall.
// The factors come from timing random and patterned maps of sizes 100 and 1000.
#pragma once

namespace firenet {

class SwitchRule {
 public:
  void add_phase(int gain) {
    if (phase_count_ > 0 && gain >= last_gain_) ++stall_count_;
    ++phase_count_;
    two_phase_gain_ = last_gain_ + gain;
    last_gain_ = gain;
  }

  bool should_switch(int blockhouse_count, int upper_bound, int visit_count) const {
    // On an easy map, only the last few phases stall.
    const bool stalls_often = 4 * stall_count_ >= phase_count_;
    // It takes two phases to judge this, because often only one scan direction gains much.
    const bool is_near_bound = blockhouse_count + 8 * two_phase_gain_ >= upper_bound;
    // Push-relabel starts with a table and a BFS of the whole map, which cost more than this.
    const bool are_phases_cheap = visit_count <= 2 * upper_bound;
    return stalls_often && !is_near_bound && !are_phases_cheap;
  }

 private:
  int phase_count_ = 0;
  int stall_count_ = 0;
  int last_gain_ = 0;
  int two_phase_gain_ = 0;  // The sum of the last two gains.
};

}  // namespace firenet
