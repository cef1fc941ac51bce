// The priority queue of Dial's algorithm: a circular array with one bucket for each key.
// The buckets are linked lists in one array, so memory depends only on the number of pushes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace firenet {

constexpr int kBucketCount = 256;
constexpr int kEndOfList = -1;

template <typename Value>
class BucketQueue {
 public:
  void reset(std::size_t max_push_count) {
    nodes_.clear();
    nodes_.reserve(max_push_count);
    heads_.fill(kEndOfList);
    max_key_ = 0;
  }

  // Both cover all pushes since reset().
  int get_max_key() const { return max_key_; }
  int get_push_count() const { return static_cast<int>(nodes_.size()); }

  // Requires that the keys in the queue differ by less than kBucketCount.
  void push(int key, Value value) {
    nodes_.push_back({value, get_head(key)});
    get_head(key) = get_push_count() - 1;
    max_key_ = std::max(max_key_, key);
  }

  // `visit` may push values with larger keys.
  template <typename Visitor>
  void visit_bucket(int key, Visitor visit) {
    for (int index = get_head(key); index != kEndOfList;) {
      const Node node = nodes_[static_cast<std::size_t>(index)];
      visit(node.value);
      index = node.next;
    }
  }

  void clear_bucket(int key) { get_head(key) = kEndOfList; }

 private:
  struct Node {
    Value value;
    int next;
  };

  int& get_head(int key) { return heads_[static_cast<std::size_t>(key) % kBucketCount]; }

  std::vector<Node> nodes_;
  std::array<int, kBucketCount> heads_;
  int max_key_ = 0;
};

}  // namespace firenet
