// A set of cells in a square, one bit each: the representation of both a map and a placement.
// The square is divided into vertical strips, each a Word wide, with the leftmost cell in bit 0.
// With S for kStripStride, the word indexes are:
//
//              x = 0..63   64..127
//     y = -1       0          S        Zero sentinels above, below and to the right
//     y =  0       1        S + 1      of the square remove the bounds checks.
//     y =  1       2        S + 2
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

#include "bits.h"

namespace firenet {

constexpr int kMaxSize = 1000;
constexpr int kMaxStripCount = kMaxSize / kWordBits + 1;

// A grid up to this size is padded to it with zeros, so its rows can be read without a branch.
constexpr int kSmallSize = 4;

using WordIndex = std::ptrdiff_t;
constexpr WordIndex kStripStride = kMaxSize + 2;

inline WordIndex get_word_index(int y, int strip) { return strip * kStripStride + y + 1; }

class Grid {
 public:
  int get_size() const { return size_; }
  int get_strip_count() const { return size_ / kWordBits + 1; }  // Includes the right sentinel.

  Word operator[](WordIndex index) const { return words_[static_cast<std::size_t>(index)]; }
  Word& operator[](WordIndex index) { return words_[static_cast<std::size_t>(index)]; }

  // Bit 0 of the result is cell (y, x), and the higher bits are the next cells of its word.
  Word get_bits(int y, int x) const {
    return (*this)[get_word_index(y, x / kWordBits)] >> x % kWordBits;
  }

  // Takes `bits` in the same layout, and ORs them in. It clears no cell, so call reset() first.
  void set_bits(int y, int x, Word bits) {
    (*this)[get_word_index(y, x / kWordBits)] |= bits << x % kWordBits;
  }

  void flip_cell(int y, int x) {
    (*this)[get_word_index(y, x / kWordBits)] ^= Word{1} << x % kWordBits;
  }

  // Makes the grid empty. Like assign(), it writes only the words that `size` needs.
  void reset(int size) {
    assert(size >= 1 && size <= kMaxSize);
    size_ = size;
    for (WordIndex top = 0; top < get_strip_count() * kStripStride; top += kStripStride) {
      std::fill_n(words_.begin() + top, get_strip_height(), Word{0});
    }
  }

  void assign(const Grid& other) {
    size_ = other.size_;
    for (WordIndex top = 0; top < get_strip_count() * kStripStride; top += kStripStride) {
      std::copy_n(other.words_.begin() + top, get_strip_height(), words_.begin() + top);
    }
  }

 private:
  int get_strip_height() const { return std::max(size_, kSmallSize) + 2; }

  int size_ = 0;
  std::array<Word, kMaxStripCount * kStripStride> words_;
};

using Map = Grid;        // The open cells.
using Placement = Grid;  // The cells with a blockhouse.

}  // namespace firenet
