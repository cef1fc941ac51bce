// CMakeLists.txt, on copies of the project. Needs a POSIX shell.
#include <gtest/gtest.h>

#include <string>

#include "support/process.h"

namespace {

// Runs `script` beside a copy of the project in "$copy", a path with glob and regex metacharacters.
// What the script writes to descriptor 3 is the result.
std::string run_with_project_copy(const std::string& script) {
  const Result result =
      run_command("set -e; project='" PROJECT_DIRECTORY "'; PATH='" CMAKE_DIRECTORY
                  "':$PATH\n"
                  "export CXX='" COMPILER "' CXXFLAGS='" COMPILER_FLAGS
                  "' CMAKE_GENERATOR='" GENERATOR
                  "'"
                  R"(
      unset CMAKE_BUILD_TYPE
      exec 3>&1 >&2
      copy="$PWD/c++ [1]"
      mkdir "$copy"
      (cd "$project" && cp -R .ci .clang-format CMakeLists.txt README.md samples src tests "$copy")
      )" + script);
  EXPECT_EQ(result.status, 0) << result.err;
  return result.out;
}

TEST(Build, AddsOnlyTheProgramToAParentProject) {
  EXPECT_EQ(run_with_project_copy(R"sh(
      cat >CMakeLists.txt <<'END'
        cmake_minimum_required(VERSION 4.4)
        project(parent CXX)
        enable_testing()
        add_custom_target(submission)
        add_custom_target(benchmark)
        add_subdirectory("c++ [1]" child)
        get_directory_property(targets DIRECTORY "c++ [1]" BUILDSYSTEM_TARGETS)
        get_directory_property(directories DIRECTORY "c++ [1]" SUBDIRECTORIES)
        file(WRITE actual "${targets}|${directories}|${CMAKE_BUILD_TYPE}|${CMAKE_PROJECT_VERSION}|${BUILD_TESTING}")
END
      cmake -B build
      cmake --install build --prefix installed
      cat actual >&3
      find . -name 'CPack*' -o -name installed >&3)sh"),
            "firenet||||");
}

// Every install destination must also be a normalized path, unlike ./src.
TEST(Build, ConfiguresWithNoWarning) {
  EXPECT_EQ(run_with_project_copy(R"sh(
      cmake -S "$copy" -B build -DBUILD_TESTING=OFF 2>&3
      grep -q 'DESTINATION.*/src/check"' build/cmake_install.cmake
      sed -n '/DESTINATION "[^"]*[/][./]*[/]/p' build/cmake_install.cmake >&3)sh"),
            "");
}

TEST(Build, RejectsAnUnreadableVersion) {
  const std::string errors = run_with_project_copy(R"sh(
      echo 'kVersionNumber = "2.0"' >"$copy/src/cli/version.h"
      ! cmake -S "$copy" -B build -DBUILD_TESTING=OFF 2>&3)sh");
  EXPECT_TRUE(errors.contains("src/cli/version.h does not define kVersionNumber")) << errors;
}

#ifndef __clang__
TEST(Build, RejectsAGccBelowTheMinimumVersion) {
  const std::string errors = run_with_project_copy(R"sh(
      ! cmake -S "$copy" -B build -DBUILD_TESTING=OFF -DFIRENET_MIN_GCC_VERSION=99 2>&3)sh");
  EXPECT_TRUE(errors.contains("firenet requires GCC 99 or later")) << errors;
}
#endif

TEST(Build, ReportsTheMissingStandardFlagFirst) {
  const std::string error = run_with_project_copy(R"sh(
      "$CXX" $CXXFLAGS -std=c++20 -E "$copy/src/main.cpp" 2>&1 >/dev/null | grep -m1 error >&3)sh");
  EXPECT_TRUE(error.contains("compile with -std=c++23")) << error;
}

// GCC 12 and older have no <format>, and -nostdinc hides it in the same way.
TEST(Build, ReportsAnOldCompilerFirst) {
  for (const std::string standard : {"c++17", "c++23"}) {
    const std::string error = run_with_project_copy("\"$CXX\" -std=" + standard + R"sh( \
        -nostdinc -E "$copy/src/main.cpp" 2>&1 >/dev/null | grep -m1 error >&3)sh");
    EXPECT_TRUE(error.contains("<format> is missing: firenet requires GCC 16")) << error;
  }
}

// The start-up time depends on it. A dynamic executable contains the path of its loader.
TEST(Build, LinksStaticallyIfTheToolchainCan) {
  if (HAS_SANITIZER) GTEST_SKIP() << "sanitizers require dynamic linking";
  const std::string can_link = run_with_project_copy(R"sh(
      printf '#include <iostream>\nint main() { if (std::cin.get() < 0) throw 1; }' >probe.cpp
      if "$CXX" $CXXFLAGS -static probe.cpp; then echo yes >&3; fi)sh");
  if (can_link.empty()) GTEST_SKIP() << "this toolchain has no static C++ library";
  const Result headers = run_command("readelf --program-headers '" FIRENET "'");
  ASSERT_TRUE(headers.out.contains("LOAD")) << headers;
  EXPECT_FALSE(headers.out.contains("INTERP")) << headers;
}

// The C compiler's driver simulates a toolchain with no static C++ library.
TEST(Build, LinksDynamicallyWithoutAStaticCppLibrary) {
  EXPECT_EQ(run_with_project_copy(R"sh(
      cat >compiler <<END
#!/bin/sh
case " \$* " in *" -static "*) exec cc "\$@" ;; esac
exec '$CXX' "\$@"
END
      chmod +x compiler
      CXX=$PWD/compiler cmake -S "$copy" -B build -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Debug
      cmake --build build --target firenet
      echo 1. | $(find build -type f -name firenet) >&3)sh"),
            "1\n");
}

TEST(Build, RegeneratesTheSubmissionAfterAnEdit) {
  EXPECT_EQ(run_with_project_copy(R"sh(
      cmake -S "$copy" -B build -DBUILD_TESTING=OFF
      cmake --build build --target submission
      echo 'int an_edit;' >>"$copy/src/matching/column_table.h"
      cmake --build build --target submission
      grep an_edit build/submission.cpp >&3)sh"),
            "int an_edit;\n");
}

// No other file includes <cwchar>.
TEST(Build, KeepsEachStandardIncludeInTheSubmission) {
  for (const char* suffix : {"", " ", "\r", " // text", " /* text */", " /* two\nlines */"}) {
    EXPECT_EQ(run_with_project_copy("suffix='" + std::string(suffix) + R"sh('
        echo "#include <cwchar>$suffix" | cat - "$project/src/judge.cpp" >"$copy/src/judge.cpp"
        cmake -P "$copy/src/submission.cmake"
        grep -c '^#include <cwchar>' build/submission.cpp >&3)sh"),
              "1\n")
        << testing::PrintToString(suffix);
  }
}

TEST(Build, ExpandsAQuotedIncludeWithAnyExtension) {
  EXPECT_EQ(run_with_project_copy(R"sh(
      for extension in hpp inc; do
        echo "int from_$extension;" >"$copy/src/extra.$extension"
        echo "#include \"extra.$extension\"" >>"$copy/src/judge.cpp"
      done
      cmake -P "$copy/src/submission.cmake"
      grep '^int from_' build/submission.cpp >&3)sh"),
            "int from_hpp;\nint from_inc;\n");
}

TEST(Build, PackagesOnlyTheSources) {
  EXPECT_EQ(run_with_project_copy(R"sh(
      cd "$copy"
      (ls .ci/run .clang-format CMakeLists.txt README.md samples/*.in samples/*.out
       ls tests/.clang-tidy tests/CMakeLists.txt tests/*.cpp tests/benchmark/* tests/support/*
       find src -name '*.cmake' -o -name '*.cpp' -o -name '*.h') | sort >../expected
      cmake -B ../build -DBUILD_TESTING=OFF
      mkdir untracked tests/untracked
      touch untracked/a.cpp tests/untracked/a.cpp notes.txt zoj1002.cpp src/a.out
      cpack --config ../build/CPackSourceConfig.cmake -B ../package
      tar -tzf ../package/firenet-)sh" VERSION R"sh(-Source.tar.gz |
        sed '/\/$/d; s/^[^/]*.//' | sort | diff - ../expected >&3)sh"),
            "");
}

}  // namespace
