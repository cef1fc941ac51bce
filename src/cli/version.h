// The version is declared in the source, which also builds without CMake. CMakeLists.txt reads it.
#pragma once

namespace firenet {
constexpr const char* kVersionNumber = "2.0.0";
}  // namespace firenet
