// Named large maps that stress the matcher.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <random>
#include <string>

#include "support/maps.h"

// For maps of size 1000.
inline std::map<std::string, WallPredicate> get_shapes() {
  return {
      {"band", [](int y, int x) { return std::abs(y - x) > 30; }},
      {"corridor", [](int y, int x) { return x + y != 999 && x + y != 1000; }},
      {"diamond", [](int y, int x) { return std::abs(y - 500) + std::abs(x - 500) > 500; }},
      {"knight", [](int y, int x) { return (y + 2 * x) % 5 == 0; }},
      {"lattice", [](int y, int x) { return y % 3 == 0 && (x - y) % 21 == 0; }},
      {"pillars", [](int y, int x) { return y % 2 == 1 && x % 2 == 1; }},
      {"rooms", [](int y, int x) { return (y % 20 == 0 || x % 20 == 0) && (y + x) % 7 != 0; }},
      {"staircase", [](int y, int x) { return x > y; }},
      {"stripes", [](int y, int) { return y % 2 == 1; }},
      {"xor", [](int y, int x) { return (y ^ x) % 9 == 0; }},
  };
}

// 1000x1000 maps that are slow for some algorithm: border for push-relabel, and slope for it
// without weights; aisle, frame, notch and wedge for Pothen-Fan; and the rest for other matchers.
inline std::map<std::string, WallPredicate> get_slow_shapes() {
  return {
      {"aisle", [](int y, int x) { return std::abs(y - x) >= 219 && (x + 3 * y) % 11 == 0; }},
      {"border",
       [](int y, int x) {
         if (std::min(y, x) >= 20 && std::max(y, x) < 980) return (x + 3 * y) % 5 == 1;
         return x * y % 9 == 1 || (y % 6 == 3 && x % 6 == 3);
       }},
      {"chevron",
       [](int y, int x) {
         if (y - x < 120) return ((999 - x) / 6 * 22 + (999 - y) / 4 * 3) % 225 == 0;
         return (std::abs((999 - x) % 14 - 7) + 999 - y) % 3 == 0;
       }},
      {"corner", [](int y, int x) { return std::min(y, x) >= 410 && (y - x) % 3 == 0; }},
      {"frame",
       [random = std::mt19937(1)](int y, int x) mutable {
         return std::min(y, x) < 100 ? random() % 10 == 0 : (x + 2 * y) % 5 == 0;
       }},
      {"notch",
       [](int y, int x) { return std::min(999 - y, x) < 654 && (x ^ (999 - y)) % 12 == 0; }},
      {"slope", [](int y, int x) { return y + x >= 1064 && (y + 2 * x) % 5 == 0; }},
      {"triangle", [](int y, int x) { return y + x >= 1160 && (y - x) % 3 == 0; }},
      {"wedge", [](int y, int x) { return x <= y && (x ^ (999 - y)) % 14 == 0; }},
      {"zigzag", [](int y, int x) { return y - x >= 120 && (std::abs(x % 14 - 7) - y) % 3 == 0; }},
  };
}

// One path that runs up and down 240 diagonals. The greedy matching leaves a free row segment at
// one end, a free column segment at the other, and none between.
inline Rows make_long_path_map() {
  Rows rows(1000, std::string(1000, 'X'));
  const auto open_cells = [&](int y, int x, int width) { rows[y].replace(x, width, width, '.'); };
  const int diagonal_count = 240;
  for (int diagonal = 0; diagonal < diagonal_count; ++diagonal) {
    const int shift = 4 * diagonal;
    const int bottom = 990 - (diagonal + 1) / 2 * 8;
    for (int y = 3; y <= bottom; ++y) open_cells(y, y + shift, 2);
    if (diagonal == 0) open_cells(bottom + 1, bottom + 1, 1);
    if (diagonal == diagonal_count - 1) break;
    // A row links to the next diagonal. A 2x2 block matches its two other column segments.
    const bool at_top = diagonal % 2 == 0;
    const int x = shift + (at_top ? 3 : bottom + 1);
    open_cells(at_top ? 2 : bottom + 1, x, 5);
    for (const int i : {0, 1}) open_cells(i + (at_top ? 0 : bottom + 2), x + (at_top ? 2 : 1), 2);
  }
  return rows;
}

// A 40x40 pattern whose middle, of period 6, is repeated. The first DFS passes almost every column.
inline Rows make_deep_path_map() {
  const Rows pattern = {
      "X...XX..X.....X.....X.....X.....X.X..XXX", "....XX..X.....X.....X.....X.....X.XX...X",
      "..X..X..X.....X.....X.....X.....X.....X.", "X...X.X..X..X..X..X..X..X..X..X..X..X...",
      ".....X..X..X..X..X..X..X..X..X..X...X...", ".......X..X..X..X..X..X..X..X..X..X....X",
      ".XXX..X..X..X..X..X..X..X..X..X..X...X..", "XX...X..X..X..X..X..X..X..X..X..X..X..X.",
      "XX..X..X..X..X..X..X..X..X..X..X..X.....", "..X...X..X..X..X..X..X..X..X..X..X..XX..",
      ".X...X..X..X..X..X..X..X..X..X..X..XXX..", "XX..X..X..X..X..X..X..X..X..X..X..X..X.X",
      ".XXX..X..X..X..X..X..X..X..X..X..X...X..", "XX...X..X..X..X..X..X..X..X..X..X..X..X.",
      "XX..X..X..X..X..X..X..X..X..X..X..X.....", "..X...X..X..X..X..X..X..X..X..X..X..XX..",
      ".X...X..X..X..X..X..X..X..X..X..X..XXX..", "XX..X..X..X..X..X..X..X..X..X..X..X..X.X",
      ".XXX..X..X..X..X..X..X..X..X..X..X...X..", "XX...X..X..X..X..X..X..X..X..X..X..X..X.",
      "XX..X..X..X..X..X..X..X..X..X..X..X.....", "..X...X..X..X..X..X..X..X..X..X..X..XX..",
      ".X...X..X..X..X..X..X..X..X..X..X..XXX..", "XX..X..X..X..X..X..X..X..X..X..X..X..X.X",
      ".XXX..X..X..X..X..X..X..X..X..X..X...X..", "XX...X..X..X..X..X..X..X..X..X..X..X..X.",
      "XX..X..X..X..X..X..X..X..X..X..X..X.....", "..X...X..X..X..X..X..X..X..X..X..X..XX..",
      ".X...X..X..X..X..X..X..X..X..X..X..XXX..", "XX..X..X..X..X..X..X..X..X..X..X..X..X.X",
      ".XXX..X..X..X..X..X..X..X..X..X..X...X..", "XX...X..X..X..X..X..X..X..X..X..X..X..X.",
      "XX..X..X..X..X..X..X..X..X..X..X..X.....", "..X...X..X..X..X..X..X..X..X..X..X..XX..",
      "X..X....X..X..X..X..X..X..X..X..X..X....", "..XXXX.X..X..X..X..X..X..X..X..X..X...X.",
      "X...XXX..X..X..X..X..X..X..X..X..X...XX.", ".X.X.X.....X.....X.....X.....X.....X.XX.",
      ".XX.XX....XX....XX....XX....XX.......X.X", "...X.X..XXXX..XXXX..XXXX..XXXX..XX.....X",
  };
  const auto get_pattern_index = [](int index) {
    if (index < 18) return index;
    return index < 978 ? 12 + index % 6 : index - 960;
  };
  return make_map(1000, [&](int y, int x) {
    return pattern[get_pattern_index(y)][get_pattern_index(x)] == 'X';
  });
}

// A map on which Pothen-Fan alone takes n^4 steps. One cycle runs through vertical bands of tiles.
// The greedy matching leaves each tile a free row segment and, on a branch, a free column segment.
// A DFS passes every branch and visits the whole cycle, so each phase has a single augmentation.
inline Rows make_ring_map(int size) {
  const Rows header = {"XX...XX", "XX...XX", "XX...XX", "X.....X", "XXXXX.."};
  const Rows tile = {"..XX.XX", "X.....X", "X...X..", "..X..XX", "X...XXX",
                     "X...XXX", "XXX..XX", "XX..XXX", "X...XXX"};
  const int band_width = 12;
  const int band_count = size / band_width;
  const int bottom = 5 + (size - 15) / 18 * 18;  // Below an even number of tiles.

  Rows rows(size, std::string(size, 'X'));
  const auto copy_pattern = [&](int y, int x, const Rows& pattern) {
    for (const std::string& row : pattern) rows[y++].replace(x, row.size(), row);
  };
  // A straight path. A neighbour of each inner cell matches the segment that crosses there.
  const auto open_path = [&](int y, int x, int dy, int dx, int length) {
    for (int i = 0; i <= length; ++i, y += dy, x += dx) {
      const int offset = i % length == 0 ? 0 : 1 - i % 2 * 2;
      rows[y][x] = rows[y - offset * dx][x + offset * dy] = '.';
    }
  };
  for (int band = 0, x = 0; band < band_count; ++band, x += band_width) {
    copy_pattern(0, x, header);
    for (int y = 5; y < bottom; y += 9) copy_pattern(y, x + 4, tile);
    open_path(3, x + 1, 1, 0, bottom + (band == 0 ? 5 : 0));
    open_path(bottom - 1, x + 5, 1, 0, band == band_count - 1 ? 9 : 4);
    if (band == band_count - 1) open_path(bottom + 8, 1, 0, 1, x + 4);
    else open_path(bottom + 3, x + 5, 0, 1, band_width - 4);
  }
  return rows;
}

// Puts a 100x100 ring, which needs push-relabel, in the top left corner, and walls around it.
inline Rows make_map_with_ring(int size, const WallPredicate& is_wall) {
  const Rows ring = make_ring_map(100);
  return make_map(size, [&](int y, int x) {
    if (std::max(y, x) < 100) return ring[y][x] == 'X';
    return std::max(y, x) == 100 || is_wall(y, x);
  });
}
