// --check, on solvers with typical faults and on edited answers.
#include <gtest/gtest.h>

#include <regex>
#include <string>
#include <utility>
#include <vector>

#include "support/files.h"
#include "support/maps.h"
#include "support/process.h"

namespace {

using namespace std::string_literals;

constexpr const char* kThreeMaps = "1/./2/../.X/1/X/0/";
constexpr const char* kAllMapsHeader = "Checking standard input against the maps of --all-maps.\n";
constexpr const char* kFileHeader = "Checking standard input against the maps of 'maps'.\n";
constexpr const char* kFirstMapReport =
    "Map 1: expected 1, got 7. As input:/1/./0/A best placement:/B/";
constexpr const char* kPreviousMapHint =
    "If your program gets that input right, try this one, with the previous map first:/";
constexpr const char* kFormatHint =
    "/Print the count alone on its line: ZOJ refuses even a blank after it./";

std::string make_too_few_header(int count, const std::string& suffix = "") {
  return "Too few answers: got " + std::to_string(count) + suffix +
         "./If your program uses files, as with freopen, make it use standard input and output./";
}

// With no wrong count before it. `previous_map` is unused for the first map.
std::string make_too_few_report(int answer_count, const std::string& map,
                                const std::string& previous_map = "") {
  return make_too_few_header(answer_count, answer_count == 0 ? "" : ", none wrong") +
         "Maybe it does not read maps until the 0, or keeps maps or answers in too small an array./"
         "It may also be slow, crash or hang./"
         "To tell which, flush its output after each answer and check again with more time./"
         "To flush, call fflush(stdout) after printf, send endl to cout, or run python -u./Map " +
         std::to_string(answer_count + 1) +
         " is the first with no answer, but it may not be the cause. As input:/" + map + "0/" +
         (answer_count == 0 ? "" : kPreviousMapHint + previous_map + map + "0/");
}

std::string make_too_many_report(int line, const std::string& text,
                                 const std::string& first_cause = "answer the closing 0") {
  return "Each map got its right count, but more output follows./Line " + std::to_string(line) +
         " is extra output: '" + text + "'/Does your program " + first_cause +
         ", or print an empty line or a pause prompt?/";
}

Result make_rejection(const std::string& report) { return {1, make_lines(report), ""}; }

// Checks the report's first line, and removes it.
Result strip_header(const std::string& header, Result result) {
  EXPECT_EQ(result.out.substr(0, header.size()), header);
  result.out.erase(0, header.size());
  return result;
}

// Only the last program's messages are compared: an early report breaks the pipe for the others.
Result check_solver(const std::string& solver, const std::string& maps_file = "") {
  return strip_header(
      kAllMapsHeader,
      run_command("firenet --all-maps 2>first | " + solver + " | firenet --check", maps_file));
}

Result check_answers(const std::string& answers, const std::string& maps = kThreeMaps) {
  const TemporaryDirectory directory;
  const std::string path = directory.write_file("file", make_lines(maps));
  return strip_header("Checking standard input against the maps of '" + path + "'.\n",
                      run_command("firenet --check \"" + path + '"', make_lines(answers)));
}

TEST(WrongSolver, RejectsAnUnknownFault) {
  EXPECT_EQ(run_command("wrong_solver frist-fit"),
            (Result{2, "", "wrong_solver: unknown fault 'frist-fit'\n"}));
}

TEST(Check, AcceptsCorrectPrograms) {
  for (const char* solver :
       {"firenet", "short_submission", "large_submission", "wrong_solver none"}) {
    EXPECT_EQ(check_solver(solver), make_success("Every answer is right: 67126 in all.\n"))
        << solver;
  }
}

TEST(Check, AcceptsCrlfAndNoFinalNewline) {
  for (const char* answers : {"1/2/0/", "1/2/0", "1\r/2\r/0\r/", "1\r/2/0\r"}) {
    EXPECT_EQ(check_answers(answers), make_success("Every answer is right: 3 in all.\n"))
        << answers;
  }
}

TEST(Check, ReportsTheMapSourceFirst) {
  const std::string maps = make_lines("2/../.X/0/");
  EXPECT_EQ(
      strip_header(kFileHeader, run_command("short_submission <maps | firenet --check maps", maps)),
      make_success("Every answer is right: 1 in all.\n"));
  EXPECT_EQ(
      strip_header(kAllMapsHeader, run_command("short_submission <maps | firenet --check", maps))
          .status,
      1);
  EXPECT_EQ(strip_header(kFileHeader, run_command("firenet --check maps", make_lines("5/1/5/2/4/")))
                .status,
            1);
}

TEST(Check, RejectsAFileWithNoMaps) {
  for (const char* maps : {"", "0/", " //", "\xEF\xBB\xBF", "0/1/./"}) {
    for (const char* command : {"short_submission <maps 2>first | ", "echo 1 2>first | "}) {
      EXPECT_EQ(run_command(command + "firenet --check maps"s, make_lines(maps)),
                make_failure(kFileHeader, "'maps' has no maps"));
    }
  }
}

TEST(Check, PrintsTheReportInTheReadme) {
  const Result result = check_solver("wrong_solver first-fit");
  EXPECT_EQ(result, make_rejection(
                        "Map 11: expected 2, got 1. As input:/2/../.X/0/A best placement:/.B/BX/"s +
                        kPreviousMapHint + "2/XX/X./2/../.X/0/Wrong answers: 16531 of 67126./"));
  const std::string indented =
      std::regex_replace(kAllMapsHeader + result.out, std::regex(".*\n"), "    $&");
  EXPECT_TRUE(read_text(PROJECT_DIRECTORY "/README.md").contains(indented));
}

TEST(Check, PrintsTheSameReportForFilesAndPipes) {
  const std::string maps = run_command("firenet --all-maps").out;
  const std::string answers = run_command("wrong_solver first-fit", maps).out;
  EXPECT_EQ(check_answers(answers, maps), check_solver("wrong_solver first-fit"));
}

TEST(Check, DetectsStaleRowsFromALargerMap) {
  EXPECT_EQ(check_solver("wrong_solver stale-rows"),
            make_rejection("Map 66068: expected 1, got 4. As input:/1/./0/A best placement:/B/"s +
                           kPreviousMapHint +
                           "4/..../..../..../..../1/./0/Wrong answers: 530 of 67126./"));
}

TEST(Check, PrintsAReproducerForAFaultOfTwoMaps) {
  const std::string report = check_solver("wrong_solver no-reset").out;
  const std::string prefix = make_lines(
      "Map 2: expected 0, got 1. As input:/1/X/0/A best placement:/X/"s + kPreviousMapHint);
  ASSERT_EQ(report.substr(0, prefix.size()), prefix);
  const std::string input = report.substr(prefix.size(), report.find("Wrong") - prefix.size());
  EXPECT_EQ(input, make_lines("1/./1/X/0/"));
  EXPECT_EQ(run_command("wrong_solver no-reset", input), make_success("1\n1\n"));
}

TEST(Check, ReportsOnlyTheFirstWrongInteger) {
  for (const std::string actual : {"0", "10", "-1", "4294967297", "18446744073709551617"}) {
    EXPECT_EQ(check_answers(actual + "/2/7/"),
              make_rejection("Map 1: expected 1, got " + actual +
                             ". As input:/1/./0/A best placement:/B/Wrong answers: 2 of 3./"));
  }
}

TEST(Check, OmitsHintsAfterAWrongCount) {
  const std::vector<std::pair<std::string, std::string>> answers_and_suffixes = {
      {"7/2", make_too_few_header(2) + "Wrong answers: 1 of 2./"},
      {"7/2 /0/", "Line 2 is not just a count: '2 '/Wrong answers: 1 of 1./"},
      {"7/2/0/0/", "Line 4 is extra output: '0'/Wrong answers: 1 of 3./"},
  };
  for (const auto& [answers, suffix] : answers_and_suffixes) {
    EXPECT_EQ(check_answers(answers), make_rejection(kFirstMapReport + suffix));
  }
}

TEST(Check, OmitsTheCrashHintWhenCountsOf0AreMissing) {
  EXPECT_EQ(
      strip_header(kFileHeader, run_command("wrong_solver skips-0 <maps | firenet --check maps",
                                            make_lines("1/./1/X/2/../.X/0/"))),
      make_rejection("Map 2: expected 0, got 2. As input:/1/X/0/A best placement:/X/"s +
                     kPreviousMapHint + "1/./1/X/0/" + make_too_few_header(2) +
                     "Wrong answers: 1 of 2./"));
}

TEST(Check, RejectsABlankAfterTheCount) {
  EXPECT_EQ(check_solver("wrong_solver blank"),
            make_rejection("Line 1 is not just a count: '1 '"s + kFormatHint));
}

TEST(Check, ReportsAByteOrderMarkWithoutAHint) {
  const std::vector<std::pair<std::string, std::string>> lines_and_quotes = {
      {"\xEF\xBB\xBF\x31", R"('\xEF\xBB\xBF1')"},
      {"\xFF\xFE\x31\0"s, R"('\xFF\xFE1\x00')"},
      {"\xFE\xFF\0\x31\0"s, R"('\xFE\xFF\x001\x00')"},
  };
  for (const auto& [line, quoted] : lines_and_quotes) {
    EXPECT_EQ(check_answers(line + "/2/0/"),
              make_rejection("Line 1 is not just a count: " + quoted +
                             "/It starts with a byte-order mark./"));
  }
}

TEST(Check, QuotesAMalformedLine) {
  EXPECT_EQ(check_solver("wrong_solver case"),
            make_rejection("Line 1 is not just a count: 'Case 1: 1'"s + kFormatHint));
  const std::vector<std::pair<std::string, std::string>> lines_and_quotes = {
      {"2 ", "'2 '"},
      {" 2", "' 2'"},
      {"", "''"},
      {"02", "'02'"},
      {"+2", "'+2'"},
      {"-", "'-'"},
      {"-0", "'-0'"},
      {"2.0", "'2.0'"},
      {"2\r0", "'2\\x0D0'"},
      {"2\0"s, "'2\\x00'"},
      {"debug\t\x1B\x7F\xE4\xB8\xAD", R"('debug\x09\x1B\x7F\xE4\xB8\xAD')"},
      {"\xEF\xBC\x92", R"('\xEF\xBC\x92')"},  // A full-width 2 starts as a byte-order mark does.
      {"\xEF\xBB\x80", R"('\xEF\xBB\x80')"},
      {"\xFF\x32", R"('\xFF2')"},
      {"\xFE\x32", R"('\xFE2')"},
      {std::string(40, '='), "'" + std::string(40, '=') + "'"},
      {std::string(100'000, '2'), "'" + std::string(40, '2') + "'..."},
  };
  for (const auto& [line, quoted] : lines_and_quotes) {
    EXPECT_EQ(check_answers("1/" + line + "/0/"),
              make_rejection("Line 2 is not just a count: " + quoted + kFormatHint));
  }
}

TEST(Check, PrintsTheSameReportForEachLineEnding) {
  for (const int length : {39, 40, 41}) {
    for (const char byte : {'7', '='}) {
      const std::string line(length, byte);
      const Result expected = check_answers(line + '/', "1/./");
      EXPECT_EQ(expected.out.contains("'..."), length > 40) << line;
      for (const char* line_ending : {"\r/", "\r", ""}) {
        EXPECT_EQ(check_answers(line + line_ending, "1/./"), expected) << line;
      }
    }
  }
}

// Windows' text mode would hide these bytes.
TEST(Check, RejectsCtrlZAndASecondCr) {
  EXPECT_EQ(check_answers("1\x1A junk\r/", "1/./"),
            make_rejection(R"(Line 1 is not just a count: '1\x1A junk')"s + kFormatHint));
  EXPECT_EQ(check_answers("1\r\r/", "1/./"),
            make_rejection(R"(Line 1 is not just a count: '1\x0D')"s + kFormatHint));
}

TEST(Check, ReportsNoneWrongOnlyAfterCorrectAnswers) {
  const std::vector<std::pair<std::string, std::string>> answers_and_suffixes = {
      {"", "got 0./"},     {"1/", "got 1, none wrong./"}, {"1\r/2", "got 2, none wrong./"},
      {"7/2/", "got 2./"}, {"1/7/", "got 2./"},
  };
  for (const auto& [answers, suffix] : answers_and_suffixes) {
    const std::string report = check_answers(answers).out;
    EXPECT_TRUE(report.contains(make_lines("Too few answers: " + suffix))) << report;
  }
}

TEST(Check, OmitsTheClosing0FromTheTooFewHintForAFile) {
  const std::string report = check_answers("1/", "1/./1/X/").out;
  const std::string prefix = make_lines(
      make_too_few_header(1, ", none wrong") +
      "Maybe it does not read every map, or keeps maps or answers in too small an array./");
  EXPECT_EQ(report.substr(0, prefix.size()), prefix);
}

TEST(Check, ReportsTheFirstMapWithNoAnswer) {
  EXPECT_EQ(check_solver("wrong_solver one-map"),
            make_rejection(make_too_few_report(1, "1/X/", "1/./")));
  EXPECT_EQ(check_solver("wrong_solver capacity-100"),
            make_rejection(make_too_few_report(100, "3/.X./.X./X../", "3/X../.X./X../")));
  EXPECT_EQ(check_solver("wrong_solver crash"),
            make_rejection(make_too_few_report(18, "3/.../.../.../", "2/XX/XX/")));
}

TEST(Check, PrintsTheFreopenHint) {
  EXPECT_EQ(check_solver("wrong_solver freopen missing"),
            make_rejection(make_too_few_report(0, "1/./")));
  const std::string sample = read_file(PROJECT_DIRECTORY "/samples/sample.in");
  EXPECT_EQ(check_solver("wrong_solver freopen maps", sample),
            make_rejection("Map 1: expected 1, got 5. As input:/1/./0/A best placement:/B/" +
                           make_too_few_header(5) + "Wrong answers: 4 of 5./"));
}

TEST(Check, PrintsTheFlushHintAfterOneBufferOfAnswers) {
  const std::vector<Rows> maps = make_legal_maps();
  const std::string block = run_command("firenet", format_maps(maps)).out.substr(0, 4096);
  EXPECT_EQ(
      strip_header(kAllMapsHeader, run_command("firenet --check", block)),
      make_rejection(make_too_few_report(2048, format_map(maps[2048]), format_map(maps[2047]))));
}

TEST(Check, PrintsAReproducerForAnEarlyExit) {
  const std::string solver = "wrong_solver exits-after-0";
  EXPECT_EQ(check_solver(solver), make_rejection(make_too_few_report(2, "2/../../", "1/X/")));
  EXPECT_EQ(run_command(solver, make_lines("2/../../0/")), make_success("2\n"));
  EXPECT_EQ(run_command(solver, make_lines("1/X/2/../../0/")), make_success("0\n"));
}

TEST(Check, ReportsATruncatedCountAsWrongAndTooFew) {
  const std::string map = format_map(make_map(12, [](int y, int x) { return y != x; }));
  EXPECT_EQ(check_answers("1", map + kThreeMaps),
            make_rejection("Map 1: expected 12, got 1. As input:/" + map + "0/A best placement:/" +
                           replace_all(map.substr(3), '.', "B") + make_too_few_header(1) +
                           "Wrong answers: 1 of 1./"));
}

TEST(Check, ReportsExtraOutputAfterCorrectCounts) {
  EXPECT_EQ(check_solver("wrong_solver answers-0"),
            make_rejection(make_too_many_report(67127, "0")));
  EXPECT_EQ(check_solver("wrong_solver empty-line"),
            make_rejection(make_too_many_report(67127, "")));
  const std::string prompt = "Press any key to continue . . . ";
  EXPECT_EQ(check_answers("1/2/0/" + prompt + "/more"),
            make_rejection(make_too_many_report(4, prompt)));
}

// A loop on !feof(stdin) repeats the last answer once.
TEST(Check, MentionsTheEndOfTheFileIfItHasNoClosing0) {
  for (const char* maps : {"1/./", "1/.", "1/./\x1A/0/"}) {
    for (const std::string extra_line : {"1", "0", ""}) {
      EXPECT_EQ(
          check_answers("1/" + extra_line + '/', maps),
          make_rejection(make_too_many_report(2, extra_line, "read on past the end of the file")))
          << maps;
    }
  }
}

TEST(Check, MentionsTheClosing0IfTheFileHasOne) {
  for (const char* maps : {"1/./0/", "1/.0", "1/./0 text"}) {
    EXPECT_EQ(check_answers("1/0/", maps), make_rejection(make_too_many_report(2, "0"))) << maps;
  }
}

TEST(Check, AcceptsAFileOfLargeMaps) {
  const std::string open = format_map(make_map(1000, [](int, int) { return false; }));
  EXPECT_EQ(check_answers("1000/1/", open + "1/./"),
            make_success("Every answer is right: 2 in all.\n"));
  const std::string walls = format_map(make_map(999, [](int, int) { return true; }));
  const std::string report = check_answers("0/999/", walls + open).out;
  EXPECT_TRUE(
      report.starts_with(make_lines("Map 2: expected 1000, got 999. As input:/" + open + "0/")));
  EXPECT_TRUE(
      report.contains(make_lines(kPreviousMapHint + walls + open + "0/Wrong answers: 1 of 2./")));
}

TEST(Check, ReportsAnErrorInTheFile) {
  EXPECT_EQ(check_answers("1/2/", "1/./2/../.../"),
            make_failure("", "line 5: map 2, row 2 has 3 cells, expected 2"));
  EXPECT_EQ(run_command("firenet --check missing"),
            make_failure("", "cannot open 'missing': No such file or directory"));
}

}  // namespace
