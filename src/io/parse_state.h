// The reader's position in the input grammar.
#pragma once

#include <cstddef>
#include <optional>

namespace firenet {

struct ParseState {
  std::size_t map_count = 0;  // The number of complete maps.
  int size = 0;               // The last size read.
  // The index of the first row on the current line. It is empty if that line has the size.
  std::optional<int> first_row_of_line;
};

}  // namespace firenet
