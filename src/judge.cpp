// Prints the maximum number of blockhouses for each map, until a size of 0 or the end of the file.
// This file is part of both submissions, so it must stay C++98.
#include <cstdio>
#include <cstdlib>
#ifndef FIRENET_PLACER_H  // In a submission, namespace placer is already defined above.
#include "placer.h"
#endif

int read_non_space() {  // Skips spaces, and the tabs and line endings, which are '\t' to '\r'.
  int byte = std::getchar();
  while (byte == ' ' || (byte >= '\t' && byte <= '\r')) byte = std::getchar();
  return byte;
}

int read_size() {
  int byte = read_non_space();
  int size = 0;
  const bool is_number_or_eof = byte == EOF || (byte >= '0' && byte <= '9');
  for (; byte >= '0' && byte <= '9' && size <= placer::kMaxSize; byte = std::getchar())
    size = 10 * size + (byte - '0');
  std::ungetc(byte, stdin);  // The byte after the digits may be a cell.
  if (is_number_or_eof && size <= placer::kMaxSize) return size;
  std::fprintf(stderr, "bad input: expected a size from 0 to %d\n", placer::kMaxSize);
  std::exit(1);
}

char read_cell() {
  const int byte = read_non_space();
  if (byte == '.' || byte == 'X' || byte == 'x') return byte == '.' ? '.' : 'X';
  std::fprintf(stderr, "bad input: expected a cell, '.' or 'X'\n");
  std::exit(1);
}

int main() {
  static placer::Board board;  // `static`, because a large map would overflow the stack.
  while ((board.size = read_size()) != 0) {
    for (int y = 0; y < board.size; ++y)
      for (int x = 0; x < board.size; ++x) board.cells[y][x] = read_cell();
    if (std::printf("%d\n", placer::count_max_blockhouses(board)) < 0) return 1;
  }
  // A failed read looks like the end of the file, and on Windows only ferror shows a failed write.
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0 || std::ferror(stdin) != 0) return 1;
}
