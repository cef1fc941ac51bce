// Reads the maps of samples/NAME.in, with no code of the program's reader.
#pragma once

#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/maps.h"

inline std::vector<Rows> read_sample_maps(const std::string& name) {
  std::istringstream input(read_file(PROJECT_DIRECTORY "/samples/" + name + ".in"));
  std::vector<Rows> maps;
  for (std::size_t size = 0; input >> size && size != 0;) {
    for (std::string& row : maps.emplace_back(size)) input >> row;
  }
  return maps;
}
