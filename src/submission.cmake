# Expands the includes of large_judge.cpp into one file, for judges with maps over 4x4.
# Usage: cmake [-DOUTPUT=FILE] -P src/submission.cmake
cmake_minimum_required(VERSION 4.4)
set(OUTPUT build/submission.cpp CACHE STRING "The file to write")

# Appends the project's headers that the file at `path` includes, and then the file itself.
# It expands each quoted #include once, even under an #if.
# It cuts comments, to fit a judge's limit of 30,000 bytes, so no string literal may contain //.
function(append_source path)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/${path}" text)
  cmake_path(GET path PARENT_PATH directory)
  string(REGEX MATCHALL "#include \"[^\"]+" includes "${text}")
  list(TRANSFORM includes REPLACE "#include \"" "")
  foreach(header IN LISTS includes)
    cmake_path(ABSOLUTE_PATH header BASE_DIRECTORY "${directory}" NORMALIZE)
    if(NOT header IN_LIST visited_paths)
      list(APPEND visited_paths "${header}")
      append_source("${header}")
    endif()
  endforeach()
  string(REGEX REPLACE "\n? *(//|#pragma once|#include \")[^\n]*" "" text "${text}")
  # Only leading lines of this form move to the top. Any other include, as under an #if, stays.
  set(include_line "#include <[^>]+>\n")
  string(REGEX MATCH "^((\n|${include_line})*)(.*)" text "${text}")
  string(APPEND code "\n${CMAKE_MATCH_3}")
  string(REGEX MATCHALL "${include_line}" leading_includes "${CMAKE_MATCH_1}")
  list(APPEND standard_includes ${leading_includes})
  return(PROPAGATE code standard_includes visited_paths)
endfunction()

set(visited_paths placer.h judge.cpp)  # large_judge.cpp replaces the first and precedes the second.
append_source(large_judge.cpp)
append_source(judge.cpp)
list(REMOVE_DUPLICATES standard_includes)
list(JOIN standard_includes "" standard_includes)
string(REGEX REPLACE "\n\n+" "\n\n" code "${code}")
# Writes only if the content has changed.
file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
// Fire Net up to 1000x1000, in C++11. Generated from firenet's src/, which has the comments.
// A maximum matching of row and column segments: greedy, Pothen-Fan, then push-relabel. O(n^3).
@standard_includes@@code@]])
