// Maps as rows of text, their generators, and their conversion to input.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.h"

using Rows = std::vector<std::string>;
using WallPredicate = std::function<bool(int y, int x)>;

inline Rows make_map(int size, const WallPredicate& is_wall) {
  Rows rows(size, std::string(size, '.'));
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) rows[y][x] = is_wall(y, x) ? 'X' : '.';
  }
  return rows;
}

// These use the engine alone, because distributions differ between libraries.
inline int get_random_int(int min, int max, std::mt19937& random) {
  return min + static_cast<int>(random() % (max - min + 1));
}
inline Rows make_random_map(int size, double wall_density, std::mt19937& random) {
  const double threshold = wall_density * 0x1p32;
  return make_map(size, [&](int, int) { return static_cast<double>(random()) < threshold; });
}

// Two periodic patterns that meet along a diagonal.
inline Rows make_patterned_map(int size, std::mt19937& random) {
  const int period = get_random_int(3, 14, random);
  const int slope = get_random_int(0, period - 1, random);
  const int xor_period = get_random_int(3, 14, random);
  const int boundary = get_random_int(0, 2 * size - 1, random);
  return make_map(size, [&](int y, int x) {
    return y + x < boundary ? (x + slope * y) % period == 0 : (y ^ x) % xor_period == 0;
  });
}

// Every map that the judges allow, smallest first.
inline std::vector<Rows> make_legal_maps() {
  std::vector<Rows> maps;
  for (int size = 1; size <= 4; ++size) {
    for (int walls = 0; walls < 1 << size * size; ++walls) {
      maps.push_back(
          make_map(size, [&](int y, int x) { return (walls >> (size * y + x) & 1) != 0; }));
    }
  }
  return maps;
}

// Appends each map under 4x4 again, after the open 4x4 map, whose rows might remain as stale data.
inline std::vector<Rows> make_legal_maps_with_repeats() {
  std::vector<Rows> maps = make_legal_maps();
  for (std::size_t i = 0; maps[i].size() < 4; ++i) {
    maps.insert(maps.end(), {Rows(4, "...."), maps[i]});
  }
  return maps;
}

inline firenet::Map make_grid(const Rows& rows) {
  firenet::Map map;
  map.reset(static_cast<int>(rows.size()));
  for (int y = 0; y < map.get_size(); ++y) {
    for (int x = 0; x < map.get_size(); ++x) map.set_bits(y, x, rows[y][x] == '.' ? 1 : 0);
  }
  return map;
}

inline Rows add_blockhouses(Rows rows, const firenet::Placement& placement) {
  for (int y = 0; y < placement.get_size(); ++y) {
    for (int x = 0; x < placement.get_size(); ++x) {
      if ((placement.get_bits(y, x) & 1) != 0) rows[y][x] = 'B';
    }
  }
  return rows;
}

inline std::string format_map(const Rows& map) {
  std::string text = std::to_string(map.size()) + '\n';
  for (const std::string& row : map) text += row + '\n';
  return text;
}

inline int count_cells(const Rows& rows, char cell) {
  return static_cast<int>(std::ranges::count(format_map(rows), cell));
}

inline std::string format_maps(const std::vector<Rows>& maps) {
  std::string text;
  for (const Rows& map : maps) text += format_map(map);
  return text;
}

inline std::string replace_all(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char byte : text) {
    if (byte == from) result += to;
    else result += byte;
  }
  return result;
}

// "2/../.X" is three lines.
inline std::string make_lines(std::string_view text) { return replace_all(text, '/', "\n"); }
