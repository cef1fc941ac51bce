// Validates and decodes a window of 32 input bytes, without a branch for each byte.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "../grid/bits.h"
#include "classify.h"

namespace firenet {

constexpr int kWindowSize = 32;

// Byte i of a window must equal exact_bytes_[i], or equal masked_bytes_[i] in the bits of
// masks_[i].
class BytePattern {
 public:
  // In `text`, '.' is any cell and '$' is CR or LF. Any byte may follow the text.
  constexpr explicit BytePattern(std::string_view text = "") {
    for (std::size_t i = 0; i < text.size(); ++i) {
      const auto byte = static_cast<std::uint8_t>(text[i]);
      exact_bytes_[i] = byte == '$' ? '\r' : byte;
      masked_bytes_[i] = byte == '$' ? '\n' : byte;
      if (byte == '.') masked_bytes_[i] = 'X';
      masks_[i] = byte == '.' ? 0xFF ^ kCaseBit : 0xFF;  // Accepts 'x' for 'X'.
    }
  }

  // GCC vectorizes this loop because it uses min and & on bytes, where != and ?: would branch.
  bool matches(const char* window) const {
    std::array<std::uint8_t, kWindowSize> errors;
    for (std::size_t i = 0; i < kWindowSize; ++i) {
      const auto byte = static_cast<std::uint8_t>(window[i]);
      errors[i] =
          std::min<std::uint8_t>(byte ^ exact_bytes_[i], (byte ^ masked_bytes_[i]) & masks_[i]);
    }
    const auto words = std::bit_cast<std::array<Word, 4>>(errors);
    return (words[0] | words[1] | words[2] | words[3]) == 0;
  }

 private:
  alignas(16) std::array<std::uint8_t, kWindowSize> exact_bytes_{};
  alignas(16) std::array<std::uint8_t, kWindowSize> masked_bytes_{};
  alignas(16) std::array<std::uint8_t, kWindowSize> masks_{};
};

constexpr std::uint32_t kOpenBits = 0x0202'0202;  // The open bits of 4 cells: only '.' has bit 1.

// Sets bit i if cells[i] is open and byte i of `mask`, a subset of kOpenBits, is not 0.
// Multiplicative gather: the multiplier shifts bit 8 * i + 1 to bit 28 + i, without carries.
inline Word gather_open_cells(const char* cells, std::uint32_t mask = kOpenBits) {
  std::uint32_t bytes = 0;
  std::memcpy(&bytes, cells, sizeof bytes);
  if constexpr (std::endian::native == std::endian::big) bytes = std::byteswap(bytes);
  return (bytes & mask) * 0x0810'2040 >> 28;
}

}  // namespace firenet
