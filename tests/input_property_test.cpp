// Seeded property tests of MapReader on mutated input.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <random>
#include <regex>
#include <string>
#include <vector>

#include "support/chunked_input.h"
#include "support/maps.h"

namespace {

using namespace std::string_literals;

// A reference model: the rules of the README and heading.h for ASCII text, as regular expressions.
// Like read_maps, but a message stops after its line number.
std::string read_maps_by_regex(const std::string& original) {
  const std::string text = std::regex_replace(original, std::regex("\r\n?"), "\n");
  auto next = text.begin();
  std::smatch match;
  const auto try_consume = [&](const std::string& pattern) {
    static std::map<std::string, std::regex> compiled;
    const std::regex& regex = compiled.try_emplace(pattern, pattern).first->second;
    if (!std::regex_search(next, text.end(), match, regex, std::regex_constants::match_continuous))
      return false;
    next += match.length();
    return true;
  };
  std::string result;
  const auto format_error = [&] {
    return result + "line " + std::to_string(1 + std::count(text.begin(), next, '\n')) + ":";
  };
  const std::string space = "[ \t\n]*";
  const std::string no_ambiguous_zero = "(?!00+(?![0-9])|0[.Xx])";
  const std::string heading = "(?![-+0-9.Xx])(?!.*[^A-Za-z\n][.Xx])[!-~][\t -~]{0,199}(\n|$)";

  int heading_count = 0;
  while (try_consume(space) && heading_count < 3 && try_consume(heading)) ++heading_count;
  if (heading_count > 0 && (next == text.end() || try_consume("0+(?![0-9])")))
    return format_error();
  if (try_consume(R"((0*1\.)+0+(?![0-9]))")) return format_error();
  if (try_consume("0(?![0-9])")) return try_consume("[ \t]*(\n|$)") ? "" : format_error();
  while (try_consume(space) && next != text.end()) {
    if (!try_consume(no_ambiguous_zero + "0*([0-9]{1,3}|1000)(?![0-9])")) return format_error();
    const int size = std::stoi(match.str());
    if (size == 0) break;
    Rows rows;
    for (int y = 0; y < size; ++y) {
      try_consume(space);
      if (!try_consume("([.Xx][ \t]*){" + std::to_string(size) + "}")) return format_error();
      rows.push_back(
          replace_all(replace_all(replace_all(match.str(), ' ', ""), '\t', ""), 'x', "X"));
    }
    if (!try_consume("(?=[\n0-9]|$)")) return format_error();
    result += format_map(rows);
  }
  return result;
}

// Inserts, deletes or replaces up to three bytes.
std::string mutate_text(std::string text, std::mt19937& random) {
  const std::string alphabet = "..XXx  \t\n\n\r0124-??\0"s;
  for (auto edit_count = random() % 4; edit_count > 0; --edit_count) {
    const std::size_t index = random() % text.size();
    const std::size_t removed_count = random() % 2;
    const std::size_t added_count = random() % 2;
    text.replace(index, removed_count, added_count, alphabet[random() % alphabet.size()]);
  }
  return text;
}

TEST(Input, AgreesWithTheModelOnMutatedFiles) {
  const std::vector<std::string> headings = {"Sample Input", "```text", "Example 1:", "input.txt",
                                             "> 2",          "#",       "00_a.txt",   "1.1.0"};
  std::mt19937 random(4);
  for (int iteration = 0; iteration < 5000; ++iteration) {
    std::string text;
    for (auto count = iteration % 2 * (random() % 5); count > 0; --count) {
      text += headings[random() % headings.size()] + '\n';
    }
    for (int i = 0; i < 3; ++i) {
      text += format_map(
          make_random_map(get_random_int(1, iteration % 8 == 0 ? 35 : 5, random), 0.3, random));
    }
    if (iteration % 5 < 2) text += "0\n";
    if (iteration % 3 == 0) text = replace_all(text, '\n', "\r\n");
    text = mutate_text(text, random);
    SCOPED_TRACE(testing::PrintToString(text));
    const std::string actual = read_maps(text);
    ASSERT_EQ(actual.substr(0, std::min(actual.find(':'), actual.size()) + 1),
              read_maps_by_regex(text));
    ASSERT_EQ(read_maps(text, 1, 1 + random() % 40), actual);
  }
}

TEST(Input, AHeadingChangesOnlyTheLineNumberOfAnError) {
  const std::regex starts_with_size(R"(^\s*0*[1-9])");
  const std::regex line_number("line ([0-9]+)");
  const std::vector<std::string> first_lines = {"", "", "2\n", "5000\n"};
  std::mt19937 random(5);
  int error_count = 0;
  for (int iteration = 0; iteration < 3000; ++iteration) {
    std::string text = first_lines[random() % first_lines.size()];
    for (int i = 0; i < 2; ++i) {
      text += format_map(make_random_map(get_random_int(1, 5, random), 0.3, random));
    }
    text = mutate_text(text, random);
    if (!std::regex_search(text, starts_with_size)) continue;
    std::string expected = read_maps(text);
    std::smatch line;
    if (!std::regex_search(expected, line, line_number)) continue;
    expected.replace(line.position(1), line.length(1), std::to_string(std::stoi(line[1]) + 1));
    ASSERT_EQ(read_maps("Sample Input\n" + text), expected) << testing::PrintToString(text);
    ++error_count;
  }
  EXPECT_GT(error_count, 1000);
}

}  // namespace
