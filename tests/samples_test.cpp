// Replays samples/ through the program and through both submissions.
#include <gtest/gtest.h>

#include <cstddef>
#include <filesystem>
#include <iterator>
#include <regex>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/maps.h"
#include "support/process.h"
#include "support/verifier.h"

namespace {

namespace fs = std::filesystem;

// File managers and editors create dotfiles.
std::vector<fs::path> list_visible_files(const fs::path& directory) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& file : fs::directory_iterator(directory)) {
    if (file.path().filename().string()[0] != '.') files.push_back(file.path());
  }
  return files;
}

std::string read_answers(const fs::path& file) {
  const std::string text = read_text(file);
  return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

// The short submission accepts only the judges' format.
bool is_judge_input(const std::string& text) {
  return !std::regex_search(text, std::regex("[^0-4.Xx \t\r\n]|[0-9][0-9]"));
}

void expect_sample(const std::string& name, const std::string& answers) {
  const std::string stem = PROJECT_DIRECTORY "/samples/" + name;
  EXPECT_EQ(read_answers(stem + ".out"), answers);
  for (const char* program : {"firenet", "large_submission", "short_submission"}) {
    EXPECT_EQ(run_command(program, read_file(stem + ".in")), make_success(answers)) << program;
  }
}

std::vector<Rows> read_sample_maps(const std::string& name) {
  std::istringstream input(read_file(PROJECT_DIRECTORY "/samples/" + name + ".in"));
  std::vector<Rows> maps;
  for (std::size_t size = 0; input >> size && size != 0;) {
    for (std::string& row : maps.emplace_back(size)) input >> row;
  }
  return maps;
}

// Whether the first cell other than '.' is a blockhouse, among those from (y, x) in steps (dy, dx).
bool is_attacked(const Rows& picture, int y, int x, int dy, int dx) {
  for (; y >= 0 && x >= 0 && x < std::ssize(picture); y += dy, x += dx) {
    if (picture[y][x] != '.') return picture[y][x] == 'B';
  }
  return false;
}

enum class Side { kLeft, kRight };

// From the top down, fills each row from one side with a blockhouse on each cell with no conflict.
Rows place_greedily(Rows picture, Side start) {
  const int size = static_cast<int>(picture.size());
  const int dx = start == Side::kLeft ? 1 : -1;
  for (int y = 0; y < size; ++y) {
    for (int x = start == Side::kLeft ? 0 : size - 1; x >= 0 && x < size; x += dx) {
      const bool has_conflict =
          is_attacked(picture, y, x, -1, 0) || is_attacked(picture, y, x, 0, -dx);
      if (picture[y][x] == '.' && !has_conflict) picture[y][x] = 'B';
    }
  }
  return picture;
}

TEST(Samples, TheSampleInputGives5And1And5And2And4) {
  expect_sample("sample", make_lines("5/1/5/2/4/"));
}

TEST(Samples, TheGreedyCounterexampleGives3Not2) {
  expect_sample("greedy-3-vs-2", "3\n");
  const Rows greedy = place_greedily(read_sample_maps("greedy-3-vs-2").at(0), Side::kRight);
  EXPECT_EQ(Matching(greedy).blockhouse_count, 2);
  EXPECT_EQ(greedy, (Rows{"...B", "..B.", "XXX.", "XXX."}));  // The README's picture.
}

// The verifier proves each count from a picture, and shares no code with the solver.
TEST(Samples, TheLargeSampleStoresMaximumCounts) {
  const std::vector<Rows> maps = read_sample_maps("large");
  ASSERT_EQ(maps.size(), 12U);
  std::string verified_answers;
  for (const int count : get_verified_counts(maps))
    verified_answers += std::to_string(count) + '\n';
  EXPECT_EQ(read_answers(PROJECT_DIRECTORY "/samples/large.out"), verified_answers);
  EXPECT_EQ(read_text(PROJECT_DIRECTORY "/samples/large.in"), format_maps(maps))
      << "UVa 12668 has no closing 0";
}

TEST(Samples, TheLargeSampleDefeatsAGreedyOnEachRandom100x100Map) {
  const std::vector<Rows> maps = read_sample_maps("large");
  const std::vector<int> counts = get_verified_counts(maps);
  for (const std::size_t index : {7, 8, 9, 10}) {
    ASSERT_EQ(maps.at(index).size(), 100U);
    for (const Side start : {Side::kLeft, Side::kRight}) {
      const Matching greedy(place_greedily(maps[index], start));
      EXPECT_TRUE(greedy.is_legal) << format_map(maps[index]);
      EXPECT_LT(greedy.blockhouse_count, counts.at(index)) << format_map(maps[index]);
    }
  }
}

TEST(Samples, FirstFitPassesTheCounterexampleButNotTheTraps) {
  const auto passes_sample = [](const std::string& name) {
    const std::string input = read_file(PROJECT_DIRECTORY "/samples/" + name + ".in");
    return run_command("wrong_solver first-fit", input) == run_command("firenet", input);
  };
  EXPECT_TRUE(passes_sample("greedy-3-vs-2"));
  EXPECT_FALSE(passes_sample("traps"));
}

TEST(Samples, AMissingFileIsAnError) {
  EXPECT_THROW(read_file(PROJECT_DIRECTORY "/samples/missing.in"), std::runtime_error);
}

TEST(Samples, AreCompletePairs) {
  const std::vector<fs::path> files = list_visible_files(PROJECT_DIRECTORY "/samples");
  ASSERT_FALSE(files.empty());
  for (fs::path file : files) {
    EXPECT_TRUE(file.extension() == ".in" || file.extension() == ".out") << file;
    EXPECT_TRUE(fs::exists(file.replace_extension(".in"))) << file;
    EXPECT_TRUE(fs::exists(file.replace_extension(".out"))) << file;
  }
}

TEST(Samples, ProduceTheExpectedOutput) {
  ASSERT_TRUE(is_judge_input(read_file(PROJECT_DIRECTORY "/samples/sample.in")));
  for (fs::path file : list_visible_files(PROJECT_DIRECTORY "/samples")) {
    if (file.extension() != ".in") continue;
    const std::string input = read_file(file);
    const Result expected = make_success(read_answers(file.replace_extension(".out")));
    EXPECT_EQ(run_command("firenet", input), expected) << file << '\n' << input;
    EXPECT_EQ(run_command("large_submission", input), expected) << file << '\n' << input;
    if (!is_judge_input(input)) continue;
    EXPECT_EQ(run_command("short_submission", input), expected) << file << '\n' << input;
  }
}

TEST(Samples, MayHaveCrlfAndDotfiles) {
  const TemporaryDirectory directory;
  directory.write_file(".DS_Store", "");
  EXPECT_EQ(read_answers(directory.write_file("a.out", "5\r\n1")), "5\n1\n");
  EXPECT_EQ(list_visible_files(directory.get_path("")),
            std::vector<fs::path>{directory.get_path("a.out")});
}

}  // namespace
