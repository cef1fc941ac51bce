// The textbook matcher, one BFS from each row, with the faults that contest programs have in it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <vector>

#include "support/maps.h"
#include "support/verifier.h"

struct Faults {
  int max_depth = std::numeric_limits<int>::max();
  std::size_t cleared_count = std::numeric_limits<std::size_t>::max();  // Of `visited`, in a BFS.
  bool marks_on_pop = false;  // A row is then enqueued once for each shortest path to it.
};

class FaultyMatcher {
 public:
  static constexpr std::size_t kMaxQueueLength = 1'000'000;
  static constexpr int kQueueOverflow = -1;

  FaultyMatcher(const Rows& map, const Faults& faults)
      : matching_(map), faults_(faults), visited_(matching_.columns_of_row.size()) {}

  // Returns kQueueOverflow as soon as one BFS exceeds kMaxQueueLength.
  int count_blockhouses() && {
    int blockhouse_count = 0;
    for (int row = 0; row < static_cast<int>(visited_.size()); ++row) {
      if (try_augment(row)) ++blockhouse_count;
      if (queue_.size() > kMaxQueueLength) return kQueueOverflow;
    }
    return blockhouse_count;
  }

 private:
  struct Node {
    int row;
    int column;  // The row's matched column, through which the BFS reached it.
    std::size_t parent_index;
    int depth;
  };

  bool try_augment(int root) {
    std::fill_n(visited_.begin(), std::min(faults_.cleared_count, visited_.size()), false);
    queue_ = {{root, -1, 0, 0}};
    for (std::size_t index = 0; index < std::min(queue_.size(), kMaxQueueLength); ++index) {
      const Node node = queue_[index];
      if (node.depth > faults_.max_depth) break;
      visited_[node.row] = true;
      for (const int column : matching_.columns_of_row[node.row]) {
        const int row = matching_.row_of_column[column];
        if (row < 0) {
          flip_path(index, column);
          return true;
        }
        if (visited_[row]) continue;
        visited_[row] = !faults_.marks_on_pop;
        queue_.push_back({row, column, index, node.depth + 1});
      }
    }
    return false;
  }

  void flip_path(std::size_t index, int column) {
    for (; column >= 0; column = queue_[index].column, index = queue_[index].parent_index)
      matching_.row_of_column[column] = queue_[index].row;
  }

  Matching matching_;
  Faults faults_;
  std::vector<bool> visited_;  // One flag for each row.
  std::vector<Node> queue_;
};
