// The options and the FILE argument.
#include <gtest/gtest.h>

#include <string>

#include "support/maps.h"
#include "support/process.h"

namespace {

constexpr const char* kMap = "2\n..\n.X\n0\n";

TEST(CommandLine, ReadsAFileOrStdin) {
  for (const char* command : {"firenet maps", "firenet -", "firenet -- maps", "firenet -- -"}) {
    EXPECT_EQ(run_command(command, kMap), make_success("2\n")) << command;
  }
  EXPECT_EQ(run_command("firenet out", kMap), make_success(""))
      << "the file that stdout goes to is empty";
}

// Windows' text mode would read CR CR LF as one line ending.
TEST(CommandLine, ReportsTheSameLineForAFileAndStdin) {
  for (const char* command : {"firenet", "firenet maps"}) {
    EXPECT_EQ(run_command(command, "1\r\r\n?"),
              make_failure("", "line 3: map 1, row 1: a cell is '.' or 'X', not '?'"))
        << command;
  }
}

TEST(CommandLine, ShowsThePlacement) {
  for (const char* command : {"firenet --show", "firenet --show maps", "firenet maps --show"}) {
    EXPECT_EQ(run_command(command, kMap), make_success(make_lines("2/.B/BX//"))) << command;
  }
  EXPECT_EQ(run_command("firenet --show", make_lines("1/x/5/..xxx/.XXXX/XXXXX/XXXXX/XXXX./")),
            make_success(make_lines("0/X//3/.BXXX/BXXXX/XXXXX/XXXXX/XXXXB//")));
}

TEST(CommandLine, ReportsAFileThatCannotBeOpened) {
  EXPECT_EQ(run_command("firenet missing"),
            make_failure("", "cannot open 'missing': No such file or directory"));
  EXPECT_EQ(run_command("firenet -- --show"),
            make_failure("", "cannot open '--show': No such file or directory"));
}

TEST(CommandLine, PrintsEveryLegalMap) {
  EXPECT_TRUE(run_command("firenet --all-maps") ==
              make_success(format_maps(make_legal_maps_with_repeats()) + "0\n"));
}

TEST(CommandLine, PrintsTheVersion) {
  EXPECT_EQ(run_command("firenet --version", kMap), make_success("firenet " VERSION "\n"));
}

TEST(CommandLine, PrintsTheUsage) {
  const std::string usage = run_command("firenet --help").out;
  EXPECT_TRUE(usage.starts_with("usage: firenet [--show] [FILE]\n")) << usage;
  EXPECT_TRUE(usage.contains("A 0 ends the input"));
  EXPECT_EQ(run_command("firenet --help", kMap), make_success(usage));
  EXPECT_EQ(run_command("firenet -h", kMap), make_success(usage));
  const auto make_usage_error = [&](const std::string& cause) {
    return Result{2, "", "firenet: " + cause + '\n' + usage};
  };
  EXPECT_EQ(run_command("firenet -s", kMap), make_usage_error("unknown option '-s'"));
  EXPECT_EQ(run_command("firenet maps -", kMap),
            make_usage_error("more than one FILE: 'maps' and '-'"));
  EXPECT_EQ(run_command("firenet --all-maps maps"),
            make_usage_error("--all-maps takes nothing else"));
  EXPECT_EQ(run_command("firenet --show --all-maps"),
            make_usage_error("--all-maps takes nothing else"));
  for (const std::string other : {"--show", "--all-maps", "-", "-- -"}) {
    EXPECT_EQ(run_command("firenet --check " + other),
              make_usage_error(
                  "--check reads answers from standard input, and takes only a FILE of maps"));
  }
}

}  // namespace
