# Expands the includes of large_judge.cpp into one file, for judges with maps over 4x4.
# Usage: cmake [-DOUTPUT=FILE] -P src/submission.cmake
cmake_minimum_required(VERSION 4.4)
if(NOT DEFINED OUTPUT)
  set(OUTPUT build/submission.cpp)
endif()

# Appends the project's headers that the file at `path` includes, and then the file itself.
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
  string(REGEX REPLACE "#(pragma once|include \")[^\n]*\n" "" text "${text}")
  string(APPEND submission "\n${text}")
  return(PROPAGATE submission visited_paths)
endfunction()

set(submission "// Fire Net up to 1000x1000. Generated from firenet's src by submission.cmake.\n")
set(visited_paths placer.h)  # large_judge.cpp replaces it.
append_source(large_judge.cpp)
append_source(judge.cpp)
string(REGEX REPLACE "\n\n+" "\n\n" submission "${submission}")
file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT "@submission@" @ONLY)  # Writes only if it has changed.
