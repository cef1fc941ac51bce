// Gives each column segment a record for push-relabel, and finds it from any of its cells in O(1).
// The columns at one x have the ids 1, 2, 3 and so on from the top, and a wall has the id 0.
//
//     map  . X .     ids  1 0 1     The column through (y, x) has the record [id][x].
//          X . .          0 1 1     Counting at each x keeps the ids within 16 bits,
//          . . X          2 1 0     which halves the size of the id table.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "../grid/bits.h"
#include "../grid/grid.h"
#include "segments.h"

namespace firenet {

using ColumnId = std::uint16_t;
constexpr ColumnId kWallId = 0;
constexpr int kInfiniteLabel = std::numeric_limits<int>::max();

struct Row {  // Among the rows that cross one column, y identifies it.
  std::uint16_t y;
  std::uint16_t weight;
};

struct Column {
  int label;        // It is 0 if and only if the column is free.
  Row matched_row;  // It is valid if the label is positive and finite.
};

class ColumnTable {
 public:
  // The records have no values until reset_labels() is called.
  void build(const Map& map) {
    line_length_ = static_cast<std::size_t>(map.get_size()) + 2;
    std::vector<ColumnId> line(line_length_, kWallId);
    std::vector<ColumnId> last_ids(line_length_, kWallId);
    ids_.clear();
    ids_.reserve(kMaxSize * kMaxLineLength);
    records_.reserve((kMaxSegmentsPerLine + 1) * kMaxLineLength);
    for (int y = 0; y < map.get_size(); ++y) {
      update_line(map, y, line, last_ids);
      ids_.insert(ids_.end(), line.begin(), line.end());
    }
    record_count_ = (*std::max_element(last_ids.begin(), last_ids.end()) + 1U) * line_length_;
  }

  void reset_labels() { records_.assign(record_count_, {kInfiniteLabel, {0, 0}}); }

  // `x` may be -1 or n, where the map has a border of walls.
  bool is_wall(int y, int x) const { return get_id(y, x) == kWallId; }

  Column& get_column(int y, int x) { return records_[get_index(get_id(y, x), x)]; }
  int get_label(int y, int x) const { return records_[get_index(get_id(y, x), x)].label; }

 private:
  static constexpr std::size_t kMaxLineLength = kMaxSize + 2;

  // ids_ has a line for each y, and records_ for each id. A line runs from x = -1 to n.
  std::size_t get_index(int y_or_id, int x) const {
    return static_cast<std::size_t>(y_or_id) * line_length_ + static_cast<std::size_t>(x + 1);
  }

  ColumnId get_id(int y, int x) const { return ids_[get_index(y, x)]; }

  // Turns the ids of line y - 1 into those of line y. They differ where a column ends or starts.
  void update_line(const Map& map, int y, std::vector<ColumnId>& line,
                   std::vector<ColumnId>& last_ids) const {
    for (int strip = 0; strip < map.get_strip_count(); ++strip) {
      const WordIndex index = get_word_index(y, strip);
      for (Word changes = map[index] ^ map[index - 1]; changes != 0; changes &= changes - 1) {
        const std::size_t i = get_index(0, strip * kWordBits + countr_zero(changes));
        line[i] = line[i] == kWallId ? ++last_ids[i] : kWallId;
      }
    }
  }

  std::size_t line_length_ = 0;
  std::size_t record_count_ = 0;
  std::vector<ColumnId> ids_;
  std::vector<Column> records_;
};

}  // namespace firenet
