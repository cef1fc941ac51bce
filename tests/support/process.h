// Runs the built programs from the system's shell: sh, or cmd on Windows.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <ostream>
#include <string>

#include "support/files.h"
#include "support/maps.h"

#ifdef _WIN32
#include <cstdio>
#else
#include <stdlib.h>  // POSIX declares setenv and WEXITSTATUS here.
#endif

struct Result {
  int status;
  std::string out;
  std::string err;

  bool operator==(const Result&) const = default;
  friend std::ostream& operator<<(std::ostream& stream, const Result& result) {
    return stream << "status " << result.status << ", stdout " << testing::PrintToString(result.out)
                  << ", stderr " << testing::PrintToString(result.err);
  }
};

inline Result make_success(const std::string& out) { return {0, out, ""}; }

inline Result make_failure(const std::string& out, const std::string& message) {
  return {1, out, "firenet: " + message + '\n'};
}

// Without the CRs that Windows adds.
inline std::string read_text(const std::filesystem::path& path) {
  return replace_all(read_file(path), '\r', "");
}

inline std::string get_parent_directory(const char* program) {
  return std::filesystem::absolute(program).parent_path().make_preferred().string();
}

// The command can call the built programs by name. `input` is its stdin, and also the file `maps`.
inline Result run_command(const std::string& command, const std::string& input = "") {
  const TemporaryDirectory directory;
  directory.write_file("maps", input);
#ifdef _WIN32
  static const std::string path = get_parent_directory(FIRENET) + ';' +
                                  get_parent_directory(LARGE_SUBMISSION) + ';' +
                                  std::getenv("PATH");
  _putenv_s("PATH", path.c_str());
  // Wine's cmd copies the console flag of this process's stdin to a child's redirected stdin.
  EXPECT_NE(std::freopen(PROJECT_DIRECTORY "/README.md", "r", stdin), nullptr);
  // In a pipeline, cmd would give the file to the last program.
  const char* const redirection = command.find('|') == std::string::npos ? " <maps" : "";
  const std::string script =
      "cd /d \"" + directory.get_path("") + "\" && " + command + redirection + " >out 2>err";
  const int status = std::system(script.c_str());
  return {status, read_text(directory.get_path("out")), read_text(directory.get_path("err"))};
#else
  static const std::string path = get_parent_directory(FIRENET) + ':' +
                                  get_parent_directory(LARGE_SUBMISSION) + ':' +
                                  std::getenv("PATH");
  setenv("PATH", path.c_str(), 1);
  const std::string script =
      "cd '" + directory.get_path("") + "' && (" + command + ") <maps >out 2>err";
  const int status = std::system(script.c_str());
  return {WEXITSTATUS(status), read_file(directory.get_path("out")),
          read_file(directory.get_path("err"))};
#endif
}
