// A line of the checked program's output, which should be only a count.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <string>
#include <string_view>

#include "../io/classify.h"
#include "../io/input_buffer.h"
#include "../io/messages.h"

namespace firenet {

class Answer {
 public:
  // Returns false at the end of the file. Never blocks on a later line.
  bool read_line(InputBuffer& input) {
    if (input.is_at_eof()) return false;
    const auto is_at_line_end = [&] { return input.is_at_eof() || input.peek() == '\n'; };
    for (text_.clear(); !is_truncated() && !is_at_line_end();) {
      const int byte = input.peek();
      input.skip(1);
      if (byte != '\r' || !is_at_line_end()) text_ += static_cast<char>(byte);
    }
    input.try_skip("\n");
    return true;
  }

  const std::string& get_text() const { return text_; }

  // Compares text, as a judge does. It runs for each map, where std::to_string would be slower.
  bool matches_count(int count) const {
    std::array<char, kMaxLength> digits;
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), count).ptr;
    return text_ == std::string_view(digits.data(), end);
  }

  // Accepts only the form that printf writes. For a judge, 04 is not 4.
  bool is_integer() const {
    const auto digits = std::string_view(text_).substr(text_.starts_with('-') ? 1 : 0);
    if (digits.empty() || digits.starts_with('0')) return text_ == "0";
    return std::ranges::all_of(digits, is_digit) && !is_truncated();
  }

  // The byte-order mark of UTF-8, UTF-16LE or UTF-16BE.
  bool has_bom() const {
    return text_.starts_with("\xEF\xBB\xBF") || text_.starts_with("\xFF\xFE") ||
           text_.starts_with("\xFE\xFF");
  }

  std::string get_quoted_text() const {
    return quote_text(text_.substr(0, kMaxLength), is_unprintable) + (is_truncated() ? "..." : "");
  }

 private:
  static constexpr std::size_t kMaxLength = 40;

  bool is_truncated() const { return text_.size() > kMaxLength; }

  std::string text_;  // The line without its LF or CRLF, or its start if it is over kMaxLength.
};

}  // namespace firenet
