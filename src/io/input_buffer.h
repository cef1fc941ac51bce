// Buffered input in constant memory, with lookahead, white space skipping and line numbers.
#pragma once

#include <algorithm>
#include <cassert>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <format>
#include <ios>
#include <iostream>
#include <istream>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "classify.h"
#include "writer.h"

namespace firenet {

class InputBuffer {
 public:
  static constexpr int kCapacity = 1 << 16;

  // `name` is for messages. `tied_output` is flushed before a read that may block.
  InputBuffer(std::istream& stream, std::string name, Writer& tied_output)
      : stream_(stream), name_(std::move(name)), tied_output_(tied_output) {}
  InputBuffer(const InputBuffer&) = delete;
  InputBuffer& operator=(const InputBuffer&) = delete;

  const std::string& get_name() const { return name_; }

  // The bytes that are read from the stream and not yet skipped.
  std::span<const char> get_buffered_bytes() const { return {next_, end_}; }

  // Blocks until the byte at `offset` is available. After the end of the file, it is kEndOfInput.
  // Requires offset < kCapacity.
  int peek(int offset = 0) {
    while (end_ - next_ <= offset) refill();
    return static_cast<unsigned char>(next_[offset]);
  }

  // Returns false at a Ctrl-Z inside the stream. Requires that no peek has had an offset over 0,
  // because a lookahead can reach the end of the stream while such a Ctrl-Z is still buffered.
  bool is_at_eof() { return peek() == kEndOfInput && stream_.eof(); }

  // Reads no further than the first mismatch.
  bool starts_with(std::string_view prefix) {
    for (int offset = 0; const char byte : prefix) {
      if (peek(offset++) != static_cast<unsigned char>(byte)) return false;
    }
    return true;
  }

  // Requires that the bytes are buffered. `line_count` is the number of line endings among them.
  void skip(int byte_count, int line_count = 0) {
    next_ += byte_count;
    line_number_ += static_cast<std::size_t>(line_count);
  }

  bool try_skip(std::string_view prefix) {
    if (!starts_with(prefix)) return false;
    next_ += prefix.size();
    return true;
  }

  // Returns the byte after the blanks.
  int skip_blanks() {
    for (;;) {
      const int byte = peek();
      if (byte == ' ' || byte == '\t') skip(1);
      else if (byte < 0x80 || !try_skip_wide_blank()) return byte;
    }
  }

  // Skips blanks and line endings: LF, CRLF or CR. Returns whether a line ended.
  bool skip_white_space() {
    const std::size_t first_line_number = line_number_;
    while (is_cr_or_lf(skip_blanks())) skip(*next_ == '\r' && peek(1) == '\n' ? 2 : 1, 1);
    return line_number_ != first_line_number;
  }

  template <typename... Args>
  std::runtime_error make_error(std::format_string<const Args&...> format,
                                const Args&... args) const {
    return std::runtime_error(std::format("line {}: ", line_number_) +
                              std::format(format, args...));
  }

 private:
  // The no-break space and the ideographic space, in UTF-8.
  [[gnu::noinline]] bool try_skip_wide_blank() {
    return try_skip("\xC2\xA0") || try_skip("\xE3\x80\x80");
  }

  // Reads all available bytes, or else blocks for one byte, because more may never be sent.
  [[gnu::noinline]] void refill() {
    assert(end_ - next_ < kCapacity && "peek requires offset < kCapacity");
    end_ = std::shift_left(buffer_.get(), end_, next_ - buffer_.get());  // Keeps the unread bytes.
    next_ = buffer_.get();
    const std::streamsize ready_size = stream_.rdbuf()->in_avail();
    if (ready_size <= 0) tied_output_.flush();
    const auto read_size = std::clamp<std::streamsize>(ready_size, 1, kCapacity - (end_ - next_));
    errno = 0;
    end_ += stream_.read(end_, read_size).gcount();
    if (stream_.gcount() > 0) return;
    // libc++ reports a failed read as the end of the file, so the C library must be asked.
    // ENOTTY is no failure: Apple's fread sets it when it tests whether a device is a terminal.
    const bool has_failed =
        &stream_ == &std::cin ? std::ferror(stdin) != 0 : errno != 0 && errno != ENOTTY;
    if (has_failed || stream_.bad()) {
      throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
    }
    *end_++ = kEndOfInput;
  }

  std::istream& stream_;
  std::string name_;
  Writer& tied_output_;
  std::size_t line_number_ = 1;
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(kCapacity);
  char* next_ = buffer_.get();
  char* end_ = next_;
};

}  // namespace firenet
