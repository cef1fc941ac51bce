// The README's limits on the stack and on memory. Needs a POSIX shell.
#include <gtest/gtest.h>

#include <format>
#include <memory>
#include <string>
#include <vector>

#include "grid/bits.h"
#include "grid/grid.h"
#include "matching/greedy.h"
#include "matching/matcher.h"
#include "matching/pothen_fan.h"
#include "support/files.h"
#include "support/maps.h"
#include "support/process.h"
#include "support/shapes.h"

namespace {

// Stripes have the most segments of one kind, and each map needs larger tables than the last.
std::vector<Rows> make_growing_maps() {
  std::vector<Rows> maps;
  for (const int size : {200, 400, 600, 800, 900, 950, 990, 1000}) {
    maps.push_back(make_map_with_ring(size, [](int y, int) { return y % 2 == 1; }));
  }
  maps.push_back(make_map_with_ring(1000, [](int, int x) { return x % 2 == 1; }));
  return maps;
}

std::string make_worst_case_input() {
  std::string input =
      format_maps(make_growing_maps()) +
      format_maps({make_deep_path_map(), make_long_path_map(), make_ring_map(1000)});
  for (const auto& shape : get_shapes()) input += format_map(make_map(1000, shape.second));
  for (const auto& shape : get_slow_shapes()) input += format_map(make_map(1000, shape.second));
  return input;
}

Result run_with_limits(int megabytes, const std::string& command, const std::string& input) {
  return run_command(
      std::format("(ulimit -s 256 && ulimit -v {} && {}) || exit 1", 1024 * megabytes, command),
      input);
}

// Returns 33 if no limit up to 32 MB suffices.
int find_min_megabytes(const std::string& input) {
  int megabytes = 1;
  while (megabytes <= 32 && run_with_limits(megabytes, "firenet", input).status != 0) ++megabytes;
  return megabytes;
}

void expect_32_megabytes_suffice(const std::vector<std::string>& commands) {
  const std::string input = make_worst_case_input();
  for (const std::string& command : commands) {
    const Result result = run_with_limits(32, command, input);
    EXPECT_EQ(result.status, 0) << command << ": " << result.err;
    EXPECT_TRUE(result == run_command(command, input)) << command;
  }
}

TEST(WorstCaseInput, ReachesPushRelabelAtEachSize) {
  const auto matcher = std::make_unique<firenet::Matcher>();
  for (const Rows& rows : make_growing_maps()) {
    EXPECT_GT(matcher->find_maximum_matching(make_grid(rows)).round_count, 0) << rows.size();
  }
}

TEST(WorstCaseInput, HasAPathOfOver300000Columns) {
  const firenet::Map map = make_grid(make_deep_path_map());
  firenet::Placement before;
  firenet::find_greedy_matching(map, before);
  firenet::Placement after = before;
  const auto pothen_fan = std::make_unique<firenet::PothenFan>();
  pothen_fan->reset(map, after);
  ASSERT_EQ(pothen_fan->run_phase({map, after, /*scans_right=*/true}, /*max_augmentations=*/1), 1);
  int moved_count = 0;  // An augmentation moves the blockhouse of each column on its path.
  for (int y = 0; y < map.get_size(); ++y) {
    for (int x = 0; x < map.get_size(); x += firenet::kWordBits)
      moved_count += firenet::popcount(before.get_bits(y, x) & ~after.get_bits(y, x));
  }
  EXPECT_GT(moved_count, 300'000);
}

class Limits : public testing::Test {
 protected:
  void SetUp() override {
    if (HAS_SANITIZER) GTEST_SKIP() << "sanitizers reserve terabytes";
    if (run_command("ulimit -v 32768").status != 0)
      GTEST_SKIP() << "this system cannot limit memory";
  }
};

TEST_F(Limits, SufficeForTheCMakeBuildAndTheLargeSubmission) {
  expect_32_megabytes_suffice(
      {"firenet", "firenet --show", "firenet | firenet --check maps", "large_submission"});
}

// The shared libraries take several MB of the address space.
TEST_F(Limits, SufficeForTheDynamicBuildOfTheReadme) {
  const TemporaryDirectory directory;
  const std::string program = '"' + directory.get_path("firenet") + '"';
  const Result build = run_command("'" COMPILER "' " COMPILER_FLAGS
                                   " -std=c++23 -O2 '" PROJECT_DIRECTORY "/src/main.cpp' -o " +
                                   program);
  ASSERT_EQ(build.status, 0) << build.err;
  expect_32_megabytes_suffice(
      {program, program + " --show", program + " | " + program + " --check maps"});
}

// A small ring uses every array of the matcher, and none may grow afterwards.
TEST_F(Limits, NoInputNeedsMoreThanASmallRing) {
  const int megabytes = find_min_megabytes(format_map(make_ring_map(100)));
  ASSERT_LE(megabytes, 32);
  // The extra MB allows for rounding, and for temporaries of one line's length.
  EXPECT_EQ(run_with_limits(megabytes + 1, "firenet", make_worst_case_input()).status, 0)
      << megabytes;
}

TEST_F(Limits, ReportsOutOfMemory) {
  // The first limit that suffices for a small map is too low for a long path.
  const int megabytes = find_min_megabytes("1.");
  ASSERT_LE(megabytes, 32);
  EXPECT_EQ(run_with_limits(megabytes, "firenet", "1." + format_map(make_long_path_map())),
            make_failure("1\n", "out of memory"));
}

}  // namespace
