// Times whole processes, interleaved, and prints the medians as a table.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <format>
#include <random>
#include <ratio>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/maps.h"
#include "support/shapes.h"

namespace {

constexpr int kRunCount = 11;

struct Invocation {
  const char* program;
  std::vector<std::string> options;
  std::string input;
  bool is_piped;
  std::string output;
  // NOLINTNEXTLINE(readability-redundant-member-init): -Wextra warns without it.
  std::vector<double> milliseconds = {};
};

void spawn_process(const char* program, const std::vector<std::string>& options, int input,
                   int output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, 0);
  posix_spawn_file_actions_adddup2(&actions, output, 1);
  std::vector<char*> arguments = {const_cast<char*>(program)};
  for (const std::string& option : options) arguments.push_back(const_cast<char*>(option.c_str()));
  arguments.push_back(nullptr);
  char* const environment[] = {nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program, &actions, nullptr, arguments.data(), environment);
  posix_spawn_file_actions_destroy(&actions);
  close(input);
  close(output);
  if (error != 0) throw std::runtime_error(std::string("cannot run ") + program);
}

void measure_once(Invocation& invocation) {
  // Truncating an old file would make some file systems write the new one out on close.
  if (std::filesystem::is_regular_file(invocation.output)) {
    std::filesystem::remove(invocation.output);
  }
  int input = open(invocation.input.c_str(), O_RDONLY);
  const int output = open(invocation.output.c_str(), O_WRONLY | O_CREAT, 0600);
  const auto start = std::chrono::steady_clock::now();
  if (int pipe_descriptors[2]; invocation.is_piped && pipe(pipe_descriptors) == 0) {
    spawn_process("cat", {}, input, pipe_descriptors[1]);
    input = pipe_descriptors[0];
  }
  spawn_process(invocation.program, invocation.options, input, output);
  for (int status = 0; wait(&status) > 0;) {
    if (status != 0) throw std::runtime_error(std::string(invocation.program) + " failed");
  }
  const auto elapsed = std::chrono::steady_clock::now() - start;
  invocation.milliseconds.push_back(std::chrono::duration<double, std::milli>(elapsed).count());
}

double get_median(Invocation& invocation) {
  std::ranges::sort(invocation.milliseconds);
  return invocation.milliseconds[kRunCount / 2];
}

enum class MapSizes { kUpTo4, kAny };

void measure_workload(const std::string& name, const std::string& maps,
                      MapSizes sizes = MapSizes::kAny) {
  const TemporaryDirectory directory;
  const std::string lf_path = directory.write_file("lf", maps);
  const std::string crlf_path = directory.write_file("crlf", replace_all(maps, '\n', "\r\n"));
  std::vector<Invocation> invocations = {
      {BASELINE, {}, lf_path, false, directory.get_path("baseline.out")},
      {FIRENET, {}, lf_path, false, directory.get_path("file.out")},
      {FIRENET, {}, crlf_path, false, directory.get_path("crlf.out")},
      {FIRENET, {}, lf_path, true, directory.get_path("pipe.out")},
      {LARGE_SUBMISSION, {}, lf_path, false, directory.get_path("large.out")},
      {FIRENET, {"--show"}, lf_path, false, directory.get_path("show.out")},
      {FIRENET, {"--check", lf_path}, directory.get_path("baseline.out"), false, "/dev/null"},
      {"cat", {}, lf_path, false, "/dev/null"},
      {"cat", {}, lf_path, true, "/dev/null"},
  };
  if (sizes == MapSizes::kUpTo4) {
    invocations.push_back({SHORT_SUBMISSION, {}, lf_path, false, directory.get_path("short.out")});
  }
  for (int iteration = 0; iteration < kRunCount; ++iteration) {
    for (Invocation& invocation : invocations) measure_once(invocation);
  }
  for (const Invocation& invocation : invocations) {
    const bool prints_counts = invocation.options.empty() && invocation.output != "/dev/null";
    if (prints_counts && read_file(invocation.output) != read_file(invocations[0].output)) {
      throw std::runtime_error("wrong answers on " + name);
    }
  }
  std::printf("| %s | %.1f× |", name.c_str(),
              get_median(invocations[0]) / get_median(invocations[1]));
  for (Invocation& invocation : invocations) std::printf(" %.1f |", get_median(invocation));
  std::puts(sizes == MapSizes::kUpTo4 ? "" : " |");
  std::fflush(stdout);
}

std::string make_random_input(int map_count, int min_size, int max_size, double wall_density) {
  std::mt19937 random(5);
  std::string text;
  for (int i = 0; i < map_count; ++i) {
    const int size = get_random_int(min_size, max_size, random);
    text += format_map(make_random_map(size, wall_density, random));
  }
  return text;
}

}  // namespace

int main() try {
  rlimit stack{};  // For the baseline's recursion.
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = stack.rlim_max;
  setrlimit(RLIMIT_STACK, &stack);

  std::puts(
      "| input | speed-up | baseline | file | CRLF | pipe | submission.cpp | --show | --check | "
      "cat | piped cat | zoj1002.cpp |");
  std::puts("| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: |");
  measure_workload("7 maps of sizes 1 to 4", make_random_input(7, 1, 4, 0.3), MapSizes::kUpTo4);
  measure_workload("each legal map once", format_maps(make_legal_maps()), MapSizes::kUpTo4);
  measure_workload("2 million of 4×4", make_random_input(2'000'000, 4, 4, 0.5), MapSizes::kUpTo4);
  measure_workload("2 million of sizes 1 to 4", make_random_input(2'000'000, 1, 4, 0.5),
                   MapSizes::kUpTo4);
  measure_workload("10,000 of sizes 5 to 20, 20% walls", make_random_input(10'000, 5, 20, 0.2));
  measure_workload("200 of 100×100, 2% walls", make_random_input(200, 100, 100, 0.02));
  measure_workload("200 of 100×100, 20% walls", make_random_input(200, 100, 100, 0.2));
  for (const int percent : {0, 5, 35, 95}) {
    measure_workload(std::format("1000×1000, {}% walls", percent),
                     make_random_input(1, 1000, 1000, percent / 100.0));
  }
  for (const char* shape : {"band", "lattice", "rooms", "xor"}) {
    measure_workload(std::string("1000×1000, ") + shape,
                     format_map(make_map(1000, get_shapes().at(shape))));
  }
  for (const auto& [shape, is_wall] : get_slow_shapes()) {
    measure_workload("1000×1000, " + shape, format_map(make_map(1000, is_wall)));
  }
  measure_workload("1000×1000, ring", format_map(make_ring_map(1000)));
} catch (const std::exception& error) {
  std::fprintf(stderr, "benchmark: %s\n", error.what());
  return 1;
}
