// The version is declared in the source, which also builds without CMake. CMakeLists.txt reads it.
#pragma once

#include <string_view>

namespace firenet {

constexpr std::string_view kVersionNumber = "2.2.2";

}  // namespace firenet
