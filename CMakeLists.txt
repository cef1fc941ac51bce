cmake_minimum_required(VERSION 4.4)

file(READ src/cli/version.h version_header)
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS src/cli/version.h)
if(NOT version_header MATCHES "kVersionNumber = \"([0-9]+\\.[0-9]+\\.[0-9]+)\"")
  message(FATAL_ERROR "src/cli/version.h does not define kVersionNumber as MAJOR.MINOR.PATCH")
endif()
if(DEFINED PROJECT_NAME)  # A parent project without a version would inherit this one.
  project(firenet LANGUAGES CXX)
else()
  project(firenet VERSION ${CMAKE_MATCH_1} LANGUAGES CXX)
endif()

set(FIRENET_MIN_GCC_VERSION 16 CACHE STRING "The oldest GCC version that may build firenet")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
   AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS FIRENET_MIN_GCC_VERSION)
  message(FATAL_ERROR "firenet requires GCC ${FIRENET_MIN_GCC_VERSION} or later, "
                      "but ${CMAKE_CXX_COMPILER} is GCC ${CMAKE_CXX_COMPILER_VERSION}")
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # There are none, and clang-tidy rejects the scanner's flags.
add_compile_options(-Wall -Wextra)
add_executable(firenet src/main.cpp)
target_compile_features(firenet PRIVATE cxx_std_23)

# A parent project gets only this target, and decides how it is built.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(BUILD_TESTING "Build the tests, which need GoogleTest" ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Dynamic linking takes longer than solving a judge's file, but sanitizers require it.
string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
string(REGEX MATCH "-fsanitize" sanitizer_flag "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${config}}")
if(NOT sanitizer_flag)
  set(static_link_options -static -Wl,--gc-sections)
  include(CheckSourceCompiles)
  block()
    set(CMAKE_REQUIRED_LINK_OPTIONS ${static_link_options})
    check_source_compiles(CXX "#include <iostream>\nint main() { if (std::cin.get() < 0) throw 1; }"
                          FIRENET_HAS_STATIC_LIBRARY)
  endblock()
  if(FIRENET_HAS_STATIC_LIBRARY)
    target_link_options(firenet PRIVATE ${static_link_options})
  endif()
endif()

# Runs in every build, so that the file is never stale.
set(large_submission_source ${PROJECT_BINARY_DIR}/submission.cpp)
add_custom_target(submission ALL BYPRODUCTS ${large_submission_source} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${large_submission_source}
          -P ${PROJECT_SOURCE_DIR}/src/submission.cmake)

include(src/packages.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
