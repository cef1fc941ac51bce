// Fire Net (ZOJ 1002, HDU 1045): for each map, print the maximum number of blockhouses on open
// cells such that no two share a row or column without a wall between them.
// The backtracking is in placer.h. With judge.cpp, that is the short submission: read them first.
#if !__has_include(<format>)
#error "the standard header <format> is missing: firenet requires GCC 16"
#elif __cplusplus <= 202002L
#error "firenet requires C++23: compile with -std=c++23"
#endif

#include <cstdio>  // IWYU pragma: keep, because clang-tidy does not attribute stdout to it.
#include <exception>
#include <format>
#include <fstream>
#include <ios>
#include <iostream>
#include <new>
#include <optional>

#include "check/all_maps.h"
#include "check/checker.h"
#include "cli/options.h"
#include "cli/version.h"
#include "grid/grid.h"
#include "io/input_file.h"
#include "io/map_reader.h"
#include "io/writer.h"
#include "matching/matcher.h"
#include "solver.h"

namespace firenet {
namespace {

struct Workspace {
  Map map;
  Solver solver;
};

// The hot loop. `flatten` inlines every call in it, except the slow paths, which are `noinline`.
[[gnu::flatten]] void write_counts(MapReader&& reader, Workspace& workspace, Writer& output) {
  auto& [map, solver] = workspace;
  while (reader.read_map(map)) output.write_number(solver.count_max_blockhouses(map));
}

void write_placements(MapReader&& reader, Workspace& workspace, Writer& output) {
  while (reader.read_map(workspace.map)) {
    const Solution solution = workspace.solver.find_solution(workspace.map);
    output.write_number(solution.blockhouse_count);
    output.write_rows(workspace.map, &solution.placement);
    output.write("\n");
  }
}

void solve_maps(const Options& options, Workspace& workspace, Writer& output) {
  InputFile input(options.input_path, output);
  const auto write_results = options.command == Command::kShow ? write_placements : write_counts;
  write_results(MapReader(input.buffer), workspace, output);
}

void write_all_maps(Map& map, Writer& output) {
  for (AllMaps all_maps; all_maps.read_map(map);) output.write_map(map);
  output.write_number(0);
}

Verdict check_answers(const Options& options, Solver& solver, Writer& output) {
  InputFile answers(std::nullopt, output);
  if (!options.input_path) return Checker(answers.buffer, solver, output).check_answers(AllMaps());
  // If standard input is closed, FILE would get its descriptor, 0, and be read as the answers too.
  // The placeholder occupies that descriptor while FILE is opened.
  std::ifstream placeholder("/dev/null");
  InputFile maps(options.input_path, output);
  placeholder.close();
  return Checker(answers.buffer, solver, output).check_answers(MapReader(maps.buffer));
}

// Returns the exit status.
int run_command(const Options& options, Workspace& workspace) {
  Writer output(stdout);
  Verdict verdict = Verdict::kAccepted;
  try {
    switch (options.command) {
      case Command::kSolve:
      case Command::kShow: solve_maps(options, workspace, output); break;
      case Command::kAllMaps: write_all_maps(workspace.map, output); break;
      case Command::kCheck: verdict = check_answers(options, workspace.solver, output); break;
      case Command::kHelp: output.write(kUsage); break;
      case Command::kVersion: output.write(std::format("firenet {}\n", kVersionNumber)); break;
    }
  } catch (...) {
    output.flush();  // The answers before the error are valid.
    throw;
  }
  output.flush();
  return verdict == Verdict::kAccepted ? 0 : 1;
}

}  // namespace
}  // namespace firenet

int main(int argc, char** argv) {
  static firenet::Workspace workspace;  // Static, because it would overflow a small stack.
  try {
    std::ios::sync_with_stdio(false);  // Enables block reads from cin.
    return firenet::run_command(firenet::parse_options({argv + 1, argv + argc}), workspace);
  } catch (const firenet::UsageError& error) {
    std::cerr << "firenet: " << error.what() << '\n' << firenet::kUsage;
    return 2;
  } catch (const std::bad_alloc&) {
    std::cerr << "firenet: out of memory\n";
  } catch (const std::exception& error) {
    std::cerr << "firenet: " << error.what() << '\n';
  }
  return 1;
}
