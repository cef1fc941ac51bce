// Classifies input bytes, independently of the locale.
#pragma once

namespace firenet {

constexpr int kEndOfInput = 0x1A;  // Ctrl-Z. InputBuffer also returns it at the end of the file.
constexpr int kCaseBit = 'x' - 'X';

// In is_cell, != avoids the unpredictable branch on the kind of cell that || would have.
constexpr bool is_cell(int byte) { return (byte == '.') != ((byte | kCaseBit) == 'x'); }
constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(int byte) { return (byte | kCaseBit) >= 'a' && (byte | kCaseBit) <= 'z'; }
constexpr bool is_cr_or_lf(int byte) { return byte == '\n' || byte == '\r'; }
constexpr bool is_line_or_input_end(int byte) { return is_cr_or_lf(byte) || byte == kEndOfInput; }
constexpr bool is_control(int byte) { return byte < ' ' || byte == 0x7F; }
constexpr bool is_unprintable(int byte) { return byte < ' ' || byte > '~'; }
constexpr bool is_utf16(int byte) { return byte == 0 || byte >= 0xFE; }  // Not in UTF-8 text.

}  // namespace firenet
