// Opens FILE or standard input.
#pragma once

#include <cerrno>
#include <fstream>
#include <ios>
#include <iostream>
#include <optional>
#include <string>
#include <system_error>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

#include <cstdio>
#endif

#include "input_buffer.h"
#include "messages.h"
#include "writer.h"

namespace firenet {

struct InputFile {
  // Opens standard input if `path` is empty.
  InputFile(const std::optional<std::string>& path, Writer& tied_output)
      : buffer(path ? file : std::cin, path ? quote_text(*path) : "standard input", tied_output) {
#ifdef _WIN32  // Text mode drops CRs and stops at Ctrl-Z, which only a console needs.
    if (!path && _isatty(_fileno(stdin)) == 0) _setmode(_fileno(stdin), _O_BINARY);
#endif
    if (path) file.open(*path, std::ios::binary);
    if (file) return;
    throw std::system_error(errno, std::generic_category(), "cannot open " + buffer.get_name());
  }

  std::ifstream file;
  InputBuffer buffer;
};

}  // namespace firenet
