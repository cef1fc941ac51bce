// The greedy placement that many wrong programs use.
#pragma once

#include <iterator>

#include "support/maps.h"

// Whether the first cell other than '.' is a blockhouse, among those from (y, x) in steps (dy, dx).
inline bool is_attacked(const Rows& picture, int y, int x, int dy, int dx) {
  for (; y >= 0 && x >= 0 && x < std::ssize(picture); y += dy, x += dx) {
    if (picture[y][x] != '.') return picture[y][x] == 'B';
  }
  return false;
}

enum class Side { kLeft, kRight };

// From the top down, fills each row from one side with a blockhouse on each cell with no conflict.
inline Rows place_greedily(Rows picture, Side start) {
  const int size = static_cast<int>(picture.size());
  const int dx = start == Side::kLeft ? 1 : -1;
  for (int y = 0; y < size; ++y) {
    for (int x = start == Side::kLeft ? 0 : size - 1; x >= 0 && x < size; x += dx) {
      const bool has_conflict =
          is_attacked(picture, y, x, -1, 0) || is_attacked(picture, y, x, 0, -dx);
      if (picture[y][x] == '.' && !has_conflict) picture[y][x] = 'B';
    }
  }
  return picture;
}
