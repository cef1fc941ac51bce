// Finds a row's column of minimum label, at a cost of at most the row's length plus 1. For speed, a
// scan starts at the row's current arc, and exits early at a label that equals its lower bound.
#pragma once

#include "column_table.h"

namespace firenet {

// A free row that may still have an augmenting path.
struct ActiveRow {
  Row row;
  int current_arc;  // The x of the row's cell at which its next scan starts.
  int min_label;    // A lower bound on the labels of the row's columns.
};

// Moves the arc to a column of minimum label, and makes `min_label` exact. Returns the scan's cost.
inline int advance_current_arc(const ColumnTable& columns, ActiveRow& active) {
  const int y = active.row.y;
  const int start = active.current_arc;
  ActiveRow best = {active.row, start, kInfiniteLabel};
  int right = start;
  for (; !columns.is_wall(y, right); ++right) {
    const int label = columns.get_label(y, right);
    if (label == active.min_label) {
      active.current_arc = right;
      return right - start;
    }
    if (label < best.min_label) best = {active.row, right, label};
  }
  int left = start - 1;
  for (; !columns.is_wall(y, left); --left) {
    const int label = columns.get_label(y, left);
    // <= keeps the leftmost minimum, so that a later scan to the right exits early at the others.
    if (label <= best.min_label) best = {active.row, left, label};
  }
  active = best;
  return right - left;
}

}  // namespace firenet
