// Fire Net up to 1000x1000: the matcher behind the interface of placer.h, and then judge.cpp.
// This file and all of grid/ and matching/ must stay C++11, the newest dialect that UVa compiles.
#include "grid/grid.h"
#include "matching/matcher.h"

#define FIRENET_PLACER_H  // This namespace replaces that header.
namespace placer {

constexpr int kMaxSize = firenet::kMaxSize;

struct Board {
  int size;
  char cells[kMaxSize][kMaxSize];  // '.' is open and 'X' a wall.
};

inline int count_max_blockhouses(const Board& board) {
  static firenet::Map map;  // Static, because these would overflow a small stack.
  static firenet::Matcher matcher;
  map.reset(board.size);
  for (int y = 0; y < board.size; ++y) {
    for (int x = 0; x < board.size; ++x) map.set_bits(y, x, board.cells[y][x] == '.' ? 1 : 0);
  }
  return matcher.find_maximum_matching(map).blockhouse_count;
}

}  // namespace placer

#include "judge.cpp"  // NOLINT(bugprone-suspicious-include): both submissions share its main.
