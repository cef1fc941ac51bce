// Earliest-deadline-first initial matching: from the top down, each row segment is matched to the
// free column segment that ends first.
#pragma once

#include "../grid/bits.h"
#include "../grid/grid.h"
#include "segments.h"

namespace firenet {

constexpr int kMaxLookahead = 32;  // In rows. A larger value costs more than it saves the matcher.

// Returns the leftmost cell in the non-empty range [begin, end) whose column segment ends first.
inline CellMask find_earliest_deadline(const Map& map, const CellMask* begin, const CellMask* end) {
  for (int depth = 1; depth <= kMaxLookahead; ++depth) {
    for (const CellMask* cells = begin; cells != end; ++cells) {
      const Word ending = cells->bits & ~map[cells->index + depth];
      if (ending != 0) return get_first_cell({cells->index, ending});
    }
  }
  return get_first_cell(*begin);
}

// Moves the cells of one row segment, from `slice` on, from `available` to `candidates`.
// `available` has a word for each slice. Returns the end of the candidates.
inline CellMask* extract_candidates(const Map& map, CellMask slice, Word* available,
                                    CellMask* candidates) {
  do {
    if ((*available & slice.bits) != 0) *candidates++ = {slice.index, *available & slice.bits};
    *available++ &= ~slice.bits;
  } while (move_right(map, slice));
  return candidates;
}

// Overwrites `placement`, and returns its blockhouse count.
inline int find_greedy_matching(const Map& map, Placement& placement) {
  placement.reset(map.get_size());
  const int strip_count = map.get_strip_count();
  Word matched[kMaxStripCount] = {};  // The cells of row y whose column segment is matched.
  Word available[kMaxStripCount] = {};
  CellMask candidates[kMaxStripCount];
  int blockhouse_count = 0;
  for (int y = 0; y < map.get_size(); ++y) {
    for (int strip = 0; strip < strip_count; ++strip) {
      const WordIndex index = get_word_index(y, strip);
      const Word open = map[index];
      matched[strip] = (matched[strip] | placement[index - 1]) & open;
      available[strip] = open ^ matched[strip];
      // A segment of one cell has one candidate. Bits 0 and 63 may continue in another word.
      const Word singletons = available[strip] & ~(open << 1 | open >> 1 | kTopBit | 1);
      placement[index] = singletons;
      available[strip] ^= singletons;
      blockhouse_count += popcount(singletons);
    }
    for (int strip = 0; strip < strip_count; ++strip) {
      const WordIndex index = get_word_index(y, strip);
      for (; available[strip] != 0; ++blockhouse_count) {
        const CellMask slice = {index, get_run(map[index], get_lowest_bit(available[strip]))};
        const CellMask* const end = extract_candidates(map, slice, available + strip, candidates);
        const CellMask cell = find_earliest_deadline(map, candidates, end);
        placement[cell.index] |= cell.bits;
      }
    }
  }
  return blockhouse_count;
}

}  // namespace firenet
