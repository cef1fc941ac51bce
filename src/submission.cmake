# Expands the includes of large_judge.cpp into one file, for judges with maps over 4x4.
# Usage: cmake [-DOUTPUT=FILE] -P src/submission.cmake
cmake_minimum_required(VERSION 4.4)
set(OUTPUT build/submission.cpp CACHE STRING "The file to write")

# Appends the project's headers that the file at `path` includes, and then the file itself.
# It expands each quoted #include of a .h file, even under an #if, and removes any other quoted one.
# It cuts comments, to fit a judge's limit of 30,000 bytes, so no string literal may contain //.
function(append_source path)
  if(path IN_LIST visited_paths)
    return()
  endif()
  list(APPEND visited_paths "${path}")
  file(READ "${CMAKE_CURRENT_LIST_DIR}/${path}" text)
  cmake_path(GET path PARENT_PATH directory)
  string(REGEX MATCHALL "#include \"[^\"]+\\.h" includes "${text}")
  list(TRANSFORM includes REPLACE "#include \"" "")
  foreach(header IN LISTS includes)
    cmake_path(ABSOLUTE_PATH header BASE_DIRECTORY "${directory}" NORMALIZE)
    append_source("${header}")
  endforeach()
  string(REGEX REPLACE "\n? *(//|#pragma once|#include \")[^\n]*" "" text "${text}")
  string(REGEX MATCH "^((\n|#include <[^>]+>)*)(.*)" text "${text}")  # One under an #if stays.
  string(APPEND code "\n${CMAKE_MATCH_3}")
  string(REGEX MATCHALL "#include <[^>]+>\n" leading_includes "${CMAKE_MATCH_1}")
  list(APPEND standard_includes ${leading_includes})
  return(PROPAGATE code standard_includes visited_paths)
endfunction()

set(visited_paths placer.h)  # large_judge.cpp replaces it.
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
