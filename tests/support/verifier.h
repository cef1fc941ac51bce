// Verifies that a printed placement is legal and maximum, from the text alone.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "support/maps.h"
#include "support/process.h"

// The segments of a picture, and the matching that its blockhouses form.
struct Matching {
  std::vector<std::vector<int>> columns_of_row;
  std::vector<bool> is_row_matched;
  std::vector<int> row_of_column;
  int blockhouse_count = 0;
  bool is_legal = true;

  explicit Matching(const Rows& picture) {
    std::vector<int> column_of_x(picture.size());
    for (std::size_t y = 0; y < picture.size(); ++y) {
      for (std::size_t x = 0; x < picture.size(); ++x) {
        if (picture[y][x] == 'X') continue;
        if (x == 0 || picture[y][x - 1] == 'X') {
          columns_of_row.emplace_back();
          is_row_matched.push_back(false);
        }
        if (y == 0 || picture[y - 1][x] == 'X') {
          column_of_x[x] = static_cast<int>(row_of_column.size());
          row_of_column.push_back(-1);
        }
        columns_of_row.back().push_back(column_of_x[x]);
        if (picture[y][x] == 'B') add_blockhouse(column_of_x[x]);
      }
    }
  }

  void add_blockhouse(int column) {
    if (is_row_matched.back() || row_of_column[column] >= 0) is_legal = false;
    is_row_matched.back() = true;
    row_of_column[column] = static_cast<int>(is_row_matched.size()) - 1;
    ++blockhouse_count;
  }

  // Returns the number of row segments on a shortest augmenting path, or 0 if there is none.
  int find_shortest_path_length() const {
    std::vector<int> layer;
    for (int row = 0; row < static_cast<int>(is_row_matched.size()); ++row) {
      if (!is_row_matched[row]) layer.push_back(row);
    }
    std::vector<bool> is_visited(row_of_column.size());
    for (int length = 1; !layer.empty(); ++length) {
      for (const int row : std::exchange(layer, {})) {
        for (const int column : columns_of_row[row]) {
          if (row_of_column[column] < 0) return length;
          if (!is_visited[column]) layer.push_back(row_of_column[column]);
          is_visited[column] = true;
        }
      }
    }
    return 0;
  }

  // Returns the minimum total weight of the rows on an alternating path from each column to a free
  // column, or `infinity` if there is none. The columns are in the row-major order of their tops.
  std::vector<int> find_column_distances(int (*get_weight)(int length), int infinity) const {
    std::vector<int> distances;
    distances.reserve(row_of_column.size());
    for (const int row : row_of_column) distances.push_back(row < 0 ? 0 : infinity);
    for (bool has_changed = true; std::exchange(has_changed, false);) {  // Bellman-Ford.
      for (std::size_t column = 0; column < distances.size(); ++column) {
        if (row_of_column[column] < 0) continue;
        const std::vector<int>& next_columns = columns_of_row[row_of_column[column]];
        const int weight = get_weight(static_cast<int>(next_columns.size()));
        for (const int next_column : next_columns) {
          if (distances[next_column] >= distances[column] - weight) continue;
          distances[column] = distances[next_column] + weight;
          has_changed = true;
        }
      }
    }
    return distances;
  }
};

// Returns "" if there is none. A matching is maximum if no path augments it (Berge).
inline std::string find_placement_error(const Rows& map, const Rows& picture, int count) {
  for (std::size_t y = 0; y < map.size(); ++y) {
    if (replace_all(picture[y], 'B', ".") != map[y]) return "the picture is of another map";
  }
  const Matching matching(picture);
  if (!matching.is_legal) return "two blockhouses share a segment";
  if (matching.blockhouse_count != count) return "the count differs from the picture";
  return matching.find_shortest_path_length() > 0 ? "an augmenting path exists" : "";
}

// Runs `firenet --show` on the maps, verifies each picture, and returns the counts.
// A failure prints `name`, which large maps should have, or else the map.
inline std::vector<int> get_verified_counts(const std::vector<Rows>& maps,
                                            const std::string& name = "") {
  const Result result = run_command("firenet --show", format_maps(maps));
  EXPECT_EQ(result.status, 0) << result.err;
  std::istringstream out(result.out);
  std::vector<int> counts;
  for (const Rows& map : maps) {
    Rows picture(map.size());
    out >> counts.emplace_back();
    for (std::string& row : picture) out >> row;
    EXPECT_EQ(find_placement_error(map, picture, counts.back()), "")
        << (name.empty() ? format_map(map) : name);
    if (testing::Test::HasFailure()) break;
  }
  return counts;
}
