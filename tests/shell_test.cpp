// Tests that need a POSIX shell: pipes and failing streams.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <format>
#include <stdexcept>
#include <string>
#include <utility>

#include "io/writer.h"
#include "support/maps.h"
#include "support/process.h"

namespace {

// A program that waits for more input than it needs hangs here, until ctest's timeout.
// `command` opens the pipe `output` first and then `input`, as the shell does here.
void expect_each_answer_before_the_next_map(const std::string& command) {
  for (const char* line_ending : {"\n", "\r\n", "\r"}) {
    const std::string script = "mkfifo input output; " + command + R"( &
        exec 4<output 3>input
        printf '2/../.X/' >&3; read answer <&4; echo $answer
        printf '5/...../...../' >&3
        printf '...../...../...../' >&3; read answer <&4; echo $answer
        printf '0/' >&3; wait $!)";
    EXPECT_EQ(run_command(replace_all(script, '/', line_ending)), make_success("2\n5\n"));
  }
}

TEST(Streams, AnswersEachMapBeforeTheNextIsTyped) {
  expect_each_answer_before_the_next_map("firenet >output <input");
}

#ifndef _LIBCPP_VERSION  // Its ifstream waits for a full buffer.
TEST(Streams, AnswersEachMapOfANamedPipeBeforeTheNextIsWritten) {
  expect_each_answer_before_the_next_map("firenet input >output");
}
#endif

TEST(Streams, EndsAtATyped0WithoutWaiting) {
  for (const std::string input : {"0\n", "0\r", "1\n.\n0</pre>"}) {
    EXPECT_EQ(
        run_command("mkfifo input; firenet <input & exec 3>input; cat maps >&3; wait $!", input),
        make_success(input[0] == '0' ? "" : "1\n"));
  }
}

TEST(Streams, RejectsAnEndlessLine) {
  EXPECT_EQ(run_command("yes 9 2>&- | tr -d '\\n' 2>&- | firenet"),
            make_failure("",
                         "line 1: expected the size of map 1, found a number over the limit of 1000"
                         " (if the first number is a count of maps, remove it)"));
  EXPECT_EQ(run_command("yes heading 2>&- | tr -d '\\n' 2>&- | firenet"),
            make_failure("",
                         "line 1: a heading has over 200 bytes;"
                         " leave only the sizes and rows, with no tags, quotes or comment marks"));
  EXPECT_EQ(run_command("(echo 2; yes . | tr -d '\\n') 2>&- | firenet"),
            make_failure("", "line 2: map 1, row 1 has over 1000000 cells, expected 2"));
}

TEST(Streams, CheckReportsBeforeReadingTheNextAnswer) {
  const char* const script = R"(
      mkfifo input output
      firenet --check <input >output &
      exec 3>input 4<output
      read report <&4; echo $report
      echo 7 >&3; read report <&4; echo $report
      exec 3>&-; wait $!)";
  EXPECT_EQ(run_command(script), (Result{1,
                                         "Checking standard input against the maps of --all-maps.\n"
                                         "Map 1: expected 1, got 7. As input:\n",
                                         ""}));
}

// With no closing 0, a loop on `scanf("%d", &n) && n` repeats the last answer forever.
TEST(Streams, CheckStopsAtEndlessAnswers) {
  const auto get_error_report = [](const std::string& answers) {
    const Result result = run_command("(" + answers + ") 2>&- | firenet --check maps", "1.");
    EXPECT_EQ(result.status, 1) << answers;
    return result.out.substr(result.out.find("Line "));
  };
  const std::string extra_output_hint =
      "Does your program read on past the end of the file, or print an empty line or a pause "
      "prompt?\n";
  EXPECT_EQ(get_error_report("yes 1"), "Line 2 is extra output: '1'\n" + extra_output_hint);
  EXPECT_EQ(get_error_report("yes 1 | tr -d '\\n'"),
            "Line 1 is not just a count: '" + std::string(40, '1') +
                "'...\n"
                "Print the count alone on its line: ZOJ refuses even a blank after it.\n");
  // A Ctrl-Z ends a file of maps, but a judge would see what follows it.
  EXPECT_EQ(get_error_report(R"(printf '1\n\032more')"),
            "Line 2 is extra output: '\\x1Amore'\n" + extra_output_hint);
}

TEST(Streams, ReportsAFailedRead) {
  EXPECT_EQ(run_command("firenet <."),
            make_failure("", "cannot read standard input: Is a directory"));
  EXPECT_EQ(run_command("firenet ."), make_failure("", "cannot read '.': Is a directory"));
  EXPECT_EQ(run_command("firenet <&-"),
            make_failure("", "cannot read standard input: Bad file descriptor"));
}

TEST(Streams, CheckReportsAClosedStdin) {
  for (const auto& [argument, name] : {std::pair{"", "--all-maps"}, {"maps", "'maps'"}}) {
    EXPECT_EQ(run_command(std::format("firenet --check {} <&-", argument), "1\n.\n"),
              make_failure(std::format("Checking standard input against the maps of {}.\n", name),
                           "cannot read standard input: Bad file descriptor"));
  }
}

TEST(Streams, DistinguishesEagainFromEof) {
  int descriptors[2];
  ASSERT_EQ(pipe(descriptors), 0);
  ASSERT_EQ(fcntl(descriptors[0], F_SETFL, O_NONBLOCK), 0);
  ASSERT_EQ(write(descriptors[1], "1\n.\n", 4), 4);
  EXPECT_EQ(
      run_command("firenet <&" + std::to_string(descriptors[0])),
      make_failure("1\n", std::string("cannot read standard input: ") + std::strerror(EAGAIN)));
  for (const int descriptor : descriptors) close(descriptor);
}

TEST(Streams, TreatsAnEmptyDeviceAsEof) {
  EXPECT_EQ(run_command("firenet </dev/null && firenet /dev/null"), make_success(""));
}

TEST(Streams, ReportsAFailedWrite) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
  const Result expected = make_failure("", "cannot write standard output: No space left on device");
  EXPECT_EQ(run_command("firenet >/dev/full", make_lines("1/./0")), expected);
  EXPECT_EQ(run_command("firenet >/dev/full", make_lines("1/./?")), expected);
  EXPECT_EQ(run_command("firenet --help >/dev/full"), expected);
  EXPECT_EQ(run_command("firenet --all-maps >/dev/full"), expected);
  EXPECT_EQ(run_command("firenet --check >/dev/full"), expected);
  EXPECT_EQ(run_command("yes 1. 2>&- | firenet >/dev/full"), expected);
}

// The pipe accepts part of the buffer, and is drained before the last flush.
TEST(Streams, WritesNothingTwiceAfterAFailedWrite) {
  int descriptors[2];
  ASSERT_EQ(pipe(descriptors), 0);
  for (const int descriptor : descriptors) ASSERT_EQ(fcntl(descriptor, F_SETFL, O_NONBLOCK), 0);
  std::string expected = "So that the pipe fills up in the middle of a buffer.\n";
  std::string written;
  const auto drain_pipe = [&] {
    for (char byte = 0; read(descriptors[0], &byte, 1) == 1;) written += byte;
  };
  std::fflush(stdout);
  const int saved_stdout = dup(1);
  dup2(descriptors[1], 1);
  firenet::Writer writer(stdout);
  writer.write(expected);
  writer.flush();
  const auto fill_pipe = [&] {
    for (int count = 0; count < 1'000'000; ++count) {
      expected += std::to_string(count) + '\n';
      writer.write_number(count);
    }
  };
  EXPECT_THROW(fill_pipe(), std::runtime_error);
  drain_pipe();
  EXPECT_NO_THROW(writer.flush());
  drain_pipe();
  dup2(saved_stdout, 1);
  std::clearerr(stdout);
  for (const int descriptor : {descriptors[0], descriptors[1], saved_stdout}) close(descriptor);
  EXPECT_GT(written.size(), 1000U);
  EXPECT_TRUE(written == expected.substr(0, written.size()));
}

TEST(Streams, BothSubmissionsExit1AfterAFailedReadOrWrite) {
  const Result expected = {1, "", ""};
  for (const std::string program : {"short_submission", "large_submission"}) {
    for (const char* stream : {" <.", " <&-", " >&-"}) {
      EXPECT_EQ(run_command(program + stream, make_lines("1/./0")), expected) << program << stream;
    }
    // Continuing after a failed write could leave a gap in the counts.
    EXPECT_EQ(run_command("yes 1. 2>&- | " + program + " >&-"), expected) << program;
  }
}

TEST(Streams, IgnoresStdinWhenGivenAFile) {
  EXPECT_EQ(run_command("firenet maps <&-", make_lines("1/./")), make_success("1\n"));
  EXPECT_EQ(run_command("firenet maps && cat", make_lines("1/./")),
            make_success(make_lines("1/1/./")));
}

TEST(Streams, EscapesAFileName) {
  EXPECT_EQ(run_command("firenet 'a\n\x1B'"),
            make_failure("", "cannot open 'a\\x0A\\x1B': No such file or directory"));
  const std::string chinese = "\xE5\x9C\xB0\xE5\x9B\xBE.in";
  EXPECT_EQ(run_command("firenet " + chinese),
            make_failure("", "cannot open '" + chinese + "': No such file or directory"));
}

}  // namespace
