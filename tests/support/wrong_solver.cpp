// A solver with the typical fault that its argument names, for --check to find.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "placer.h"
#include "support/first_fit.h"
#include "support/maps.h"

namespace {

constexpr auto kFaults = std::to_array<std::string_view>(
    {"answers-0", "blank", "capacity-100", "case", "crash", "empty-line", "exits-after-0",
     "first-fit", "freopen", "no-reset", "none", "one-map", "skips-0", "stale-rows"});

int count_first_fit(const placer::Board& board) {
  const Rows map = make_map(board.size, [&](int y, int x) { return board.cells[y][x] == 'X'; });
  return count_cells(place_greedily(map, Side::kLeft), 'B');
}

// Returns the size, or 0 at the end. Leaves the cells outside the map as they are.
int read_map(placer::Board& board) {
  int size = 0;
  std::cin >> size;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) std::cin >> board.cells[y][x];
  }
  return size;
}

void print_count(std::string_view fault, int map_number, int count) {
  if (fault == "skips-0" && count == 0) return;
  if (fault == "case") std::cout << "Case " << map_number << ": ";
  std::cout << count << (fault == "blank" ? " \n" : "\n");
}

bool should_exit(std::string_view fault, int map_number, int count) {
  return fault == "one-map" || (fault == "capacity-100" && map_number == 100) ||
         (fault == "exits-after-0" && count == 0);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a failed allocation should abort it.
int main(int argc, char** argv) {
  const std::string_view fault = argc > 1 ? argv[1] : "";
  if (!std::ranges::contains(kFaults, fault)) {
    std::cerr << "wrong_solver: unknown fault '" << fault << "'\n";
    return 2;
  }
  if (fault == "freopen" && std::freopen(argv[2], "r", stdin) == nullptr) return 0;
  placer::Board board = {};
  int answer = 0;
  for (int map_number = 1, size = 0; (size = read_map(board)) != 0; ++map_number) {
    board.size = fault == "stale-rows" ? std::max(board.size, size) : size;
    const int count =
        fault == "first-fit" ? count_first_fit(board) : placer::count_max_blockhouses(board);
    answer = fault == "no-reset" ? std::max(answer, count) : count;
    if (fault == "crash" && size == 3) std::_Exit(3);
    print_count(fault, map_number, answer);
    if (should_exit(fault, map_number, answer)) break;
  }
  if (fault == "answers-0") std::cout << "0\n";
  if (fault == "empty-line") std::cout << '\n';
}
