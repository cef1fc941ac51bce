// Solves a map of any size by maximum bipartite matching. The vertices are the row segments and the
// column segments, called rows and columns below. Each open cell is an edge, and a blockhouse is a
// matched edge. A vertex is free if it has no blockhouse.
//
// After a greedy initial matching, each phase runs a DFS for an augmenting path from every free
// row, and visits no column twice, so it costs O(n^2). The first phases accept any path
// (Pothen-Fan), which completes most maps. The rest accept only shortest paths (Hopcroft-Karp).
//
// That bounds the time by O(n^3). Such a phase blocks all shortest paths and creates none as short,
// so after n of them every path has over n rows. The remaining augmenting paths are disjoint among
// under n^2 rows, so they number under n, and each phase but the last finds at least one.
#pragma once

#include <algorithm>
#include <cassert>
#include <limits>
#include <vector>

#include "../grid/bits.h"
#include "../grid/grid.h"
#include "bfs_layers.h"
#include "greedy.h"
#include "segments.h"

namespace firenet {

struct PhaseLimits {
  int pothen_fan = 16;  // Fewer are slower on periodic maps, and more on maps with one long cycle.
  int total = std::numeric_limits<int>::max();  // If it is reached, the result may not be maximum.
};

struct Solution {
  int blockhouse_count;
  int phase_count;
  const Placement& placement;  // Owned by the Matcher, whose next call overwrites it.
};

class Matcher {
 public:
  Solution find_maximum_matching(const Map& map, PhaseLimits limits = {}) {
    assert(&map != &placement_);
    int blockhouse_count = find_greedy_matching(map, placement_);
    const int upper_bound =
        blockhouse_count + std::min(find_free_rows(map, placement_, free_rows_),
                                    find_free_columns(map, placement_, free_columns_));
    int phase_count = 0;
    while (blockhouse_count < upper_bound && phase_count < limits.total) {
      const Grid& edges = ++phase_count <= limits.pothen_fan
                              ? map
                              : layers_.find_admissible_edges(map, placement_, free_columns_);
      // Pothen-Fan's fairness rule: alternating the scan direction reduces the phase count.
      const Phase phase = {map, edges, phase_count % 2 == 1};
      const int augmentation_count = run_phase(phase, upper_bound - blockhouse_count);
      if (augmentation_count == 0) break;
      blockhouse_count += augmentation_count;
    }
    return {blockhouse_count, phase_count, placement_};
  }

 private:
  struct Phase {
    const Map& map;
    const Grid& edges;  // The cells by which a path may leave a row.
    bool scans_right;
  };

  // The path leaves a row in `slice`, along the column of `blockhouse`.
  struct PathStep {
    CellMask slice;
    CellMask blockhouse;
  };

  // Returns the number of augmentations.
  int run_phase(const Phase& phase, int max_augmentations) {
    unvisited_.assign(phase.map);
    int augmentation_count = 0;
    for (int y = 0; y < phase.map.get_size(); ++y) {
      for (int strip = 0; strip < phase.map.get_strip_count(); ++strip) {
        const WordIndex index = get_word_index(y, strip);
        for (Word rows = free_rows_[index]; rows != 0; rows &= rows - 1) {
          if (!try_augment(phase, {index, get_lowest_bit(rows)})) continue;
          free_rows_[index] ^= get_lowest_bit(rows);
          if (++augmentation_count == max_augmentations) return augmentation_count;
        }
      }
    }
    return augmentation_count;
  }

  // Iterative DFS for an augmenting path from the free row through `root`.
  bool try_augment(const Phase& phase, CellMask root) {
    for (CellMask cell = root;; cell = path_.back().blockhouse) {
      const CellMask first_slice = get_first_slice(phase.map, cell);
      CellMask slice = first_slice;
      do {  // Lookahead: a free column in this row ends the path.
        const Word free_cells = slice.bits & free_columns_[slice.index];
        if (free_cells == 0) continue;
        flip_path(get_first_cell({slice.index, free_cells}));
        return true;
      } while (move_right(phase.map, slice));
      if (!try_extend_path(phase, phase.scans_right ? first_slice : slice)) return false;
    }
  }

  // Flips the matched and unmatched edges of the augmenting path that ends with `last_cell`.
  void flip_path(CellMask last_cell) {
    clear_column_segment(free_columns_, last_cell, placement_);
    // The column counts as visited, so that no later path of this phase revisits its new row.
    clear_column_segment(unvisited_, last_cell, placement_);
    placement_[last_cell.index] |= last_cell.bits;
    for (const PathStep& step : path_) {
      placement_[step.blockhouse.index] ^= step.blockhouse.bits;
      placement_[step.slice.index] ^= step.blockhouse.bits;
    }
    path_.clear();
  }

  // Visits the next unvisited column from `slice` on, and backtracks while a row has none.
  bool try_extend_path(const Phase& phase, CellMask slice) {
    Word cells = 0;
    while ((cells = slice.bits & phase.edges[slice.index] & unvisited_[slice.index]) == 0) {
      if (phase.scans_right ? move_right(phase.map, slice) : move_left(phase.map, slice)) continue;
      if (path_.empty()) return false;
      slice = path_.back().slice;
      path_.pop_back();
    }
    const Word bit = phase.scans_right ? get_lowest_bit(cells) : get_highest_bit(cells);
    const WordIndex index = clear_column_segment(unvisited_, {slice.index, bit}, placement_);
    path_.push_back({slice, {index, bit}});
    return true;
  }

  Placement placement_;
  Grid free_rows_;     // The last cell of each free row.
  Grid free_columns_;  // All cells of the free columns.
  Grid unvisited_;     // The cells of the columns that the current phase has not visited.
  BfsLayers layers_;
  std::vector<PathStep> path_;
};

}  // namespace firenet
