// Replays samples/ through the program and through both submissions.
#include "support/samples.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <regex>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/first_fit.h"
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

TEST(Samples, TheSampleInputGives5And1And5And2And4) {
  expect_sample("sample", make_lines("5/1/5/2/4/"));
}

TEST(Samples, TheGreedyCounterexampleGives3Not2) {
  expect_sample("greedy-3-vs-2", "3\n");
  const Rows greedy = place_greedily(read_sample_maps("greedy-3-vs-2").at(0), Side::kRight);
  EXPECT_EQ(Matching(greedy).blockhouse_count, 2);
  EXPECT_EQ(greedy, (Rows{"...B", "..B.", "XXX.", "XXX."}));  // The README's picture.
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
