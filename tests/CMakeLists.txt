set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

include(FetchContent)
FetchContent_Declare(GTest
  URL https://github.com/google/googletest/archive/refs/tags/v1.18.0.tar.gz
  URL_HASH SHA256=6e3191c1455468b3fc35a417fb565c1c5071aee1b7e7f85e30cf48a98d37d8b5
  EXCLUDE_FROM_ALL SYSTEM
  FIND_PACKAGE_ARGS 1.12 CONFIG)
FetchContent_MakeAvailable(GTest)

# The two submissions, as a judge builds them.
set(short_submission_sources ${PROJECT_SOURCE_DIR}/src/placer.h ${PROJECT_SOURCE_DIR}/src/judge.cpp)
set(short_submission_source ${CMAKE_CURRENT_BINARY_DIR}/zoj1002.cpp)
add_custom_command(OUTPUT ${short_submission_source} DEPENDS ${short_submission_sources} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E cat ${short_submission_sources} > zoj1002.cpp)
add_executable(short_submission ${short_submission_source})
set_target_properties(short_submission PROPERTIES CXX_STANDARD 98 COMPILE_OPTIONS -O2)
add_executable(large_submission ${large_submission_source})
set_target_properties(large_submission PROPERTIES CXX_STANDARD 11 COMPILE_OPTIONS -O2)
add_dependencies(large_submission submission)

include_directories(. ../src)
set(program_paths FIRENET="$<TARGET_FILE:firenet>"
  SHORT_SUBMISSION="$<TARGET_FILE:short_submission>"
  LARGE_SUBMISSION="$<TARGET_FILE:large_submission>")

add_executable(wrong_solver support/wrong_solver.cpp)
add_executable(firenet_tests
  check_test.cpp command_line_test.cpp input_property_test.cpp input_test.cpp
  large_sample_test.cpp matcher_test.cpp placer_test.cpp push_relabel_test.cpp samples_test.cpp
  small_map_test.cpp submission_test.cpp writer_test.cpp)
add_dependencies(firenet_tests firenet large_submission short_submission wrong_solver)
target_link_libraries(firenet_tests PRIVATE GTest::gtest_main)
target_compile_definitions(firenet_tests PRIVATE ${program_paths}
  SHORT_SUBMISSION_SOURCE="${short_submission_source}"
  LARGE_SUBMISSION_SOURCE="${large_submission_source}"
  PROJECT_DIRECTORY="${PROJECT_SOURCE_DIR}" VERSION="${PROJECT_VERSION}"
  HAS_SANITIZER=$<BOOL:${sanitizer_flag}>)
include(GoogleTest)
gtest_discover_tests(firenet_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 300)

if(UNIX)
  target_sources(firenet_tests PRIVATE build_test.cpp limits_test.cpp shell_test.cpp)
  cmake_path(GET CMAKE_COMMAND PARENT_PATH cmake_directory)
  target_compile_definitions(firenet_tests PRIVATE CMAKE_DIRECTORY="${cmake_directory}"
    COMPILER="${CMAKE_CXX_COMPILER}" COMPILER_FLAGS="${CMAKE_CXX_FLAGS}"
    GENERATOR="${CMAKE_GENERATOR}")

  add_executable(baseline EXCLUDE_FROM_ALL benchmark/baseline.cpp)
  add_executable(benchmark_runner EXCLUDE_FROM_ALL benchmark/benchmark.cpp)
  add_dependencies(benchmark_runner baseline firenet large_submission short_submission)
  target_compile_definitions(benchmark_runner PRIVATE ${program_paths}
    BASELINE="$<TARGET_FILE:baseline>")
  add_custom_target(benchmark benchmark_runner USES_TERMINAL)
endif()
