// Buffered output of text, counts and maps.
#pragma once

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstddef>
#include <cstdio>
#include <memory>
#include <string_view>
#include <system_error>

#include "../grid/bits.h"
#include "../grid/grid.h"

namespace firenet {

// The owner must call flush(). The destructor drops unflushed text, as it could not report an
// error.
class Writer {
 public:
  static constexpr int kCapacity = 1 << 16;

  explicit Writer(std::FILE* output) : output_(output) {}
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  void write(std::string_view text) {
    for (const char byte : text) {
      reserve(1);
      *next_++ = byte;
    }
  }

  // Writes a line. Requires number >= 0.
  void write_number(int number) {
    reserve(kMaxDigitCount + 1);
    char* end = next_;
    if (number < 10) *end++ = static_cast<char>('0' + number);  // Fast path for maps up to 4x4.
    else end = std::to_chars(end, end + kMaxDigitCount, number).ptr;
    finish_line(end);
  }

  // Writes the size and the rows, in the input format.
  void write_map(const Map& map) {
    write_number(map.get_size());
    write_rows(map, nullptr);
  }

  // Marks the blockhouses of `placement`, unless it is null.
  void write_rows(const Map& map, const Placement* placement) {
    const int size = map.get_size();
    for (int y = 0; y < size; ++y) {
      reserve(size + 1);
      char* end = next_;
      for (int x = 0; x < size; x += kWordBits) {
        Word open = map.get_bits(y, x);
        Word blockhouses = placement != nullptr ? placement->get_bits(y, x) : 0;
        const int cell_count = std::min(kWordBits, size - x);
        for (int i = 0; i < cell_count; ++i) {
          *end++ = "X.B"[(open & 1) + (blockhouses & 1)];
          open >>= 1;
          blockhouses >>= 1;
        }
      }
      finish_line(end);
    }
  }

  [[gnu::noinline]] void flush() {
    const auto size = static_cast<std::size_t>(next_ - buffer_.get());
    next_ = buffer_.get();  // Reset first, so that no byte is repeated after a partial write.
    if (std::fwrite(next_, 1, size, output_) != size || std::fflush(output_) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write standard output");
    }
  }

 private:
  static constexpr int kMaxDigitCount = 10;

  void reserve(int byte_count) {
    if (next_ > buffer_.get() + (kCapacity - byte_count)) flush();
  }

  void finish_line(char* end) {
    *end = '\n';
    next_ = end + 1;
  }

  std::FILE* output_;
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(kCapacity);
  char* next_ = buffer_.get();
};

}  // namespace firenet
