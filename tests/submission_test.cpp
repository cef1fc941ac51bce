// The two single-file submissions.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "matching/matcher.h"
#include "support/maps.h"
#include "support/process.h"
#include "support/shapes.h"
#include "support/verifier.h"

namespace {

using namespace std::string_literals;

void expect_ascii_source(const std::string& source, std::size_t max_bytes) {
  EXPECT_TRUE(source.contains("int main("));
  EXPECT_LT(replace_all(source, '\n', "\r\n").size(), max_bytes);  // A web form sends CRLF.
  EXPECT_TRUE(std::ranges::all_of(
      source, [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }));
}

TEST(ShortSubmission, IsShortAscii) {
  const std::string source = read_text(SHORT_SUBMISSION_SOURCE);
  expect_ascii_source(source, 4000);
  EXPECT_LE(std::ranges::count(source, '\n'), 95);
}

TEST(BothSubmissions, SkipWhiteSpaceAndStopAtZeroOrTheEnd) {
  for (const char* program : {"short_submission", "large_submission"}) {
    for (const char* text :
         {"2/../.X/1/./0/", "2/../.x/1/.", "2...X1.0?", "/02\r/. .\t\v\f.X 1 . /"}) {
      EXPECT_EQ(run_command(program, make_lines(text)), make_success("2\n1\n"))
          << program << ' ' << text;
    }
    EXPECT_EQ(run_command(program, ""), make_success(""));
  }
}

TEST(BothSubmissions, StopAtBadInput) {
  for (const auto& [program, limit] :
       {std::pair{"short_submission", 4}, {"large_submission", 1000}}) {
    const std::string max_size = std::to_string(limit);
    const std::vector<std::string> sizes = {std::to_string(limit + 1),
                                            max_size + "0",
                                            "-1/",
                                            "+1/.",
                                            "4294967297/.",
                                            "./0",
                                            "a",
                                            ":",
                                            "?",
                                            "@",
                                            "\0"s,
                                            "\x08",
                                            "\x0E",
                                            "\xFF"};
    for (const std::string& text : sizes) {
      EXPECT_EQ(run_command(program, make_lines("1/./" + text)),
                (Result{1, "1\n", "bad input: expected a size from 0 to " + max_size + '\n'}))
          << text;
    }
    for (const char* text : {"2/../.", "2/../0", "2/../.#", "1/B", "1", "1/\xFF"}) {
      EXPECT_EQ(run_command(program, make_lines("1/./") + make_lines(text)),
                (Result{1, "1\n", "bad input: expected a cell, '.' or 'X'\n"}))
          << program << ' ' << text;
    }
  }
}

// Virtual Judge, through which many submit to UVa, refuses a source of over 30,000 bytes.
TEST(LargeSubmission, IsAsciiWithinTheJudgesSizeLimit) {
  const std::string source = read_text(LARGE_SUBMISSION_SOURCE);
  expect_ascii_source(source, 30'000);
  EXPECT_FALSE(source.contains("can_place")) << "placer.h is unused there";
}

TEST(LargeSubmission, HasOneCommentThatNamesTheAlgorithms) {
  const std::string source = read_text(LARGE_SUBMISSION_SOURCE);
  const std::string top_comment = source.substr(0, source.find("\n#include"));
  for (const char* name : {"Fire Net", "maximum matching", "Pothen-Fan", "push-relabel"})
    EXPECT_TRUE(top_comment.contains(name)) << name;
  EXPECT_FALSE(source.substr(top_comment.size()).contains("//"));
}

TEST(LargeSubmission, IncludesEachHeaderOnce) {
  std::istringstream source(read_text(LARGE_SUBMISSION_SOURCE));
  std::set<std::string> includes;
  for (std::string line; std::getline(source, line);) {
    if (!line.starts_with("#include")) continue;
    EXPECT_TRUE(includes.insert(line).second) << line;
  }
  EXPECT_TRUE(includes.contains("#include <vector>"));
}

TEST(LargeSubmission, SolvesLargeMaps) {
  const Rows pillars = make_map(1000, get_shapes().at("pillars"));
  EXPECT_EQ(run_command("large_submission", format_map(pillars)),
            run_command("firenet", format_map(pillars)));
  EXPECT_EQ(
      run_command("large_submission", format_map(make_map(1000, get_shapes().at("staircase")))),
      make_success("1000\n"));
}

TEST(LargeSubmission, SolvesMapsThatNeedPushRelabel) {
  const auto matcher = std::make_unique<firenet::Matcher>();  // The submission's is the same code.
  for (const Rows& map : {make_ring_map(200), make_map(1000, get_slow_shapes().at("notch"))}) {
    const std::string name = "size " + std::to_string(map.size());
    EXPECT_GT(matcher->find_maximum_matching(make_grid(map)).round_count, 0) << name;
    const std::vector<int> counts = get_verified_counts({map}, name);
    EXPECT_EQ(run_command("large_submission", format_map(map)),
              make_success(std::to_string(counts.at(0)) + '\n'));
  }
}

}  // namespace
