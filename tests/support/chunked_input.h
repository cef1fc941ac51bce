// Runs MapReader in this process, on text that becomes available in chunks, as from a pipe.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <istream>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <utility>

#include "grid/grid.h"
#include "io/input_buffer.h"
#include "io/map_reader.h"
#include "io/writer.h"
#include "support/maps.h"

class ChunkedStreambuf : public std::streambuf {
 public:
  ChunkedStreambuf(std::string text, std::size_t first_chunk_size, std::size_t chunk_size)
      : text_(std::move(text)), chunk_size_(chunk_size) {
    setg(text_.data(), text_.data(), text_.data() + std::min(first_chunk_size, text_.size()));
  }

 protected:
  int underflow() override {
    const std::size_t remaining_size = text_.data() + text_.size() - gptr();
    setg(eback(), gptr(), gptr() + std::min(chunk_size_, remaining_size));
    return remaining_size == 0 ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }

 private:
  std::string text_;
  std::size_t chunk_size_;
};

// Returns the maps in canonical form, followed by the error message if there is one.
inline std::string read_maps(const std::string& text, std::size_t first_chunk_size = 1 << 20,
                             std::size_t chunk_size = 1 << 20) {
  ChunkedStreambuf source(text, first_chunk_size, chunk_size);
  std::istream stream(&source);
  firenet::Writer output(stdout);
  firenet::InputBuffer input(stream, "text", output);
  firenet::Map map;
  const auto is_wall = [&](int y, int x) { return (map.get_bits(y, x) & 1) == 0; };
  std::string result;
  try {
    for (firenet::MapReader reader(input); reader.read_map(map);) {
      result += format_map(make_map(map.get_size(), is_wall));
    }
  } catch (const std::runtime_error& error) {
    result += error.what();
  }
  return result;
}
