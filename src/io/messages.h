// Formats input bytes for messages, so that any byte is safe to print.
#pragma once

#include <format>
#include <string>
#include <string_view>

#include "classify.h"

namespace firenet {

inline std::string quote_text(std::string_view text, bool (*needs_escape)(int) = is_control) {
  std::string quoted = "'";
  for (const char character : text) {
    const int byte = static_cast<unsigned char>(character);
    quoted += needs_escape(byte) ? std::format("\\x{:02X}", byte) : std::string{character};
  }
  return quoted + "'";
}

// Adds the likely cause if `byte` is unprintable.
inline std::string describe_byte(int byte) {
  const std::string code = std::format("byte 0x{:02X}", byte);
  if (is_utf16(byte)) return code + " (this looks like UTF-16: save it as UTF-8)";
  if (byte > 0x7F) return code + " (a non-ASCII character, probably full-width or auto-corrected)";
  if (is_control(byte)) return code + " (plain text is expected)";
  return std::format("'{:c}'", byte);
}

}  // namespace firenet
