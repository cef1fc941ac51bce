// The BFS of Hopcroft-Karp. It is a multi-source BFS from the free columns, so that the DFS from
// the free rows meets few dead ends. The free column segments are layer 0. A layer reaches the row
// segments that cross it, and the columns matched to those rows are the next layer.
#pragma once

#include <vector>

#include "../grid/bits.h"
#include "../grid/grid.h"
#include "segments.h"

namespace firenet {

class BfsLayers {
 public:
  // Returns the edges that start a shortest path to a free column: the cells where a row crosses a
  // column of the first layer that reaches it. They include all cells of `free_columns`.
  const Grid& find_admissible_edges(const Map& map, const Placement& placement,
                                    const Grid& free_columns) {
    unvisited_.assign(map);
    admissible_edges_.reset(map.get_size());
    for (int strip = 0; strip < map.get_strip_count(); ++strip) {
      for (int y = 0; y < map.get_size(); ++y) {
        const WordIndex index = get_word_index(y, strip);
        add_edges(index, free_columns[index]);
      }
    }
    // Two passes a layer, because a row needs its edges to all columns of the layer.
    while (!layer_words_.empty()) {
      for (const WordIndex index : layer_words_) visit_rows(map, placement, index);
      layer_words_.clear();
      for (const CellMask cell : layer_columns_) add_column_edges(map, cell);
      layer_columns_.clear();
    }
    return admissible_edges_;
  }

 private:
  // The edges of earlier layers belong to visited rows.
  Word get_layer_edges(WordIndex index) const {
    return admissible_edges_[index] & unvisited_[index];
  }

  void add_edges(WordIndex index, Word cells) {
    cells &= unvisited_[index];
    if (cells == 0) return;
    if (get_layer_edges(index) == 0) layer_words_.push_back(index);
    admissible_edges_[index] |= cells;
  }

  void add_column_edges(const Map& map, CellMask cell) {
    for (WordIndex below = cell.index + 1; (map[below] & cell.bits) != 0; ++below)
      add_edges(below, cell.bits);
    for (WordIndex above = cell.index - 1; (map[above] & cell.bits) != 0; --above)
      add_edges(above, cell.bits);
  }

  // Visits the rows of the layer's edges in one word, and adds their columns to the next layer.
  void visit_rows(const Map& map, const Placement& placement, WordIndex index) {
    while (const Word cells = get_layer_edges(index)) {
      CellMask slice = get_first_slice(map, {index, get_lowest_bit(cells)});
      do {
        unvisited_[slice.index] ^= slice.bits;
        const Word blockhouse = slice.bits & placement[slice.index];
        if (blockhouse != 0) layer_columns_.push_back({slice.index, blockhouse});
      } while (move_right(map, slice));
    }
  }

  Grid unvisited_;  // The cells of the rows that no layer has reached.
  Grid admissible_edges_;
  std::vector<CellMask> layer_columns_;  // The blockhouse of each column of the current layer.
  std::vector<WordIndex> layer_words_;   // The words with admissible edges of those columns.
};

}  // namespace firenet
