// Fire Net (ZOJ 1002, HDU 1045) up to 4x4, by exhaustive backtracking over cells.
// This file must stay C++98, the one dialect that every judge of this problem compiles.
#ifndef FIRENET_PLACER_H  // judge.cpp tests this guard, and large_judge.cpp defines it.
#define FIRENET_PLACER_H

namespace placer {

const int kMaxSize = 4;

struct Board {
  int size;
  char cells[kMaxSize][kMaxSize];  // '.' is open, 'X' a wall and 'B' a blockhouse.
};

// Cells are decided in row-major order, so a conflict can only be to the left or above.
inline bool can_place(const Board& board, int y, int x) {
  if (board.cells[y][x] != '.') return false;
  for (int left = x - 1; left >= 0 && board.cells[y][left] != 'X'; --left)
    if (board.cells[y][left] == 'B') return false;
  for (int up = y - 1; up >= 0 && board.cells[up][x] != 'X'; --up)
    if (board.cells[up][x] == 'B') return false;
  return true;
}

inline bool is_wall_or_edge(const Board& board, int y, int x) {
  return y == board.size || x == board.size || board.cells[y][x] == 'X';
}

// Returns the maximum number of blockhouses on cell (y, x) and all cells after it.
inline int count_max_blockhouses(Board& board, int y = 0, int x = 0) {
  if (y >= board.size) return 0;
  if (x >= board.size) return count_max_blockhouses(board, y + 1, 0);
  if (!can_place(board, y, x)) return count_max_blockhouses(board, y, x + 1);

  board.cells[y][x] = 'B';
  const int count_with = 1 + count_max_blockhouses(board, y, x + 1);
  board.cells[y][x] = '.';
  // Pruning: with a wall to its right or below, a blockhouse excludes at most one other.
  if (is_wall_or_edge(board, y, x + 1) || is_wall_or_edge(board, y + 1, x)) return count_with;
  const int count_without = count_max_blockhouses(board, y, x + 1);
  return count_with > count_without ? count_with : count_without;
}

}  // namespace placer
#endif
