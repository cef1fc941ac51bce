// The reader's fast path: a map up to 4x4 in the judges' exact format, decoded by table lookup.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "../grid/grid.h"
#include "byte_pattern.h"
#include "input_buffer.h"

namespace firenet {

// From the line ending before a map to the first byte of the one after it: "\n2\n..\n..$".
struct SmallMapLayout {
  constexpr SmallMapLayout(int size, const std::string& line_ending) {
    std::string text = line_ending + static_cast<char>('0' + size);
    for (int y = 0; y < size; ++y) {
      row_offsets[y] = text.append(line_ending).size();
      row_masks[y] = kOpenBits >> 8 * (kSmallSize - size);
      text.append(static_cast<std::size_t>(size), '.');
    }
    pattern = BytePattern(text + '$');
  }

  BytePattern pattern;
  std::size_t row_offsets[kSmallSize] = {};
  std::uint32_t row_masks[kSmallSize] = {};  // 0 below the map.
};

// Consumes the whole map, or else nothing.
inline bool try_read_small_map(InputBuffer& input, Map& map) {
  static constexpr SmallMapLayout kLf[] = {{1, "\n"}, {2, "\n"}, {3, "\n"}, {4, "\n"}};
  static constexpr SmallMapLayout kCrlf[] = {{1, "\r\n"}, {2, "\r\n"}, {3, "\r\n"}, {4, "\r\n"}};
  const std::span<const char> bytes = input.get_buffered_bytes();
  if (bytes.size() < kWindowSize) return false;
  const bool has_crlf = bytes[0] == '\r';
  const int size = (has_crlf ? bytes[2] : bytes[1]) - '0';
  if (size < 1 || size > kSmallSize) return false;
  const SmallMapLayout& layout = (has_crlf ? kCrlf : kLf)[size - 1];
  if (!layout.pattern.matches(bytes.data())) return false;
  map.reset(size);
#pragma GCC unroll kSmallSize  // At -O2, GCC would keep the loop in the hot path.
  for (int y = 0; y < kSmallSize; ++y) {
    map.set_bits(y, 0, gather_open_cells(&bytes[layout.row_offsets[y]], layout.row_masks[y]));
  }
  const int line_count = 1 + size;
  input.skip(1 + size * size + (has_crlf ? 2 * line_count : line_count), line_count);
  return true;
}

}  // namespace firenet
