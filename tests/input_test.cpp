// Every form of input that is accepted or rejected, whole and split at every byte.
#include <gtest/gtest.h>

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <format>
#include <istream>
#include <streambuf>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "io/classify.h"
#include "io/writer.h"
#include "support/chunked_input.h"
#include "support/maps.h"
#include "support/process.h"

namespace {

using namespace std::string_literals;

void expect_result(const std::string& text, const Result& expected) {
  SCOPED_TRACE(testing::PrintToString(text));
  EXPECT_EQ(run_command("firenet", text), expected);
  const std::string unsplit_result = read_maps(text);
  EXPECT_EQ(read_maps(text, 1, 1), unsplit_result);
  for (std::size_t split = 1; split < text.size(); ++split)
    ASSERT_EQ(read_maps(text, split), unsplit_result);
}

TEST(Input, AcceptsEveryVariantOfACleanFile) {
  const std::string clean = "4/..../..../XXX./XXX./2/../.X/5/X..../...../...../...../....X/";
  const std::vector<std::string> forms = {
      clean + "0/",
      clean + "0",
      clean + "0<pre>",
      clean + "0*/",
      clean + "0 Sample Output",
      clean + "0 .",
      clean + "0 and then \xFF anything/1/./",
      clean,
      clean + "\x1A/1/./",
      clean.substr(0, clean.size() - 1),
      clean.substr(0, clean.size() - 1) + "\x1A",
      "\xEF\xBB\xBF" + clean,
      "//0000000000000000000000" + clean,
      replace_all(clean, '/', "\r\n"),
      replace_all(clean, '/', "\r"),
      replace_all(clean, '/', "\n\r\r\n \n"),
      replace_all(clean, '/', " \t/\xC2\xA0"),
      replace_all(clean, '/', "") + "0",
      replace_all(clean, '/', " "),
      replace_all(clean, '.', ". "),
      replace_all(clean, 'X', "\xC2\xA0\tX"),
      replace_all(clean, '/', "/\xE3\x80\x80\xE3\x80\x80"),
      replace_all(clean, '.', ".\xE3\x80\x80"),
      replace_all(clean, 'X', "x"),
      "4\r\n..../....\rXXX .\r\nXXX./2/...X/5X..../........../.........X0",
  };
  for (const std::string& form : forms) {
    EXPECT_EQ(read_maps(make_lines(form)), make_lines(clean)) << testing::PrintToString(form);
    expect_result(make_lines(form), make_success("3\n2\n5\n"));
  }
}

TEST(Input, PrintsNothingWithoutMaps) {
  for (const char* text :
       {"", "0", " \n\r\n", "\x1A", "\xEF\xBB\xBF", "0 \t\xC2\xA0\r?", "0\n1.", "0\x1A?"}) {
    expect_result(text, make_success(""));
  }
}

// With libc++, a failed read of FILE shows only in errno, which a successful read can set too.
TEST(Input, DistinguishesAFailedReadFromAStaleErrno) {
  struct Device : std::streambuf {
    int code = 0;

   protected:
    int underflow() override {
      errno = code;
      return traits_type::eof();
    }
  } device;
  const auto read_first_byte = [&](int code) {
    device.code = code;
    std::istream stream(&device);
    firenet::Writer output(stdout);
    return firenet::InputBuffer(stream, "device", output).peek();
  };
  EXPECT_EQ(read_first_byte(0), firenet::kEndOfInput);
  EXPECT_EQ(read_first_byte(ENOTTY), firenet::kEndOfInput);
  for (const int code : {EAGAIN, EBADF, EINTR, EINVAL, EIO, EISDIR, ENODEV, ENOMEM, ENXIO}) {
    EXPECT_THROW(read_first_byte(code), std::system_error) << code;
  }
}

constexpr const char* kNonAsciiHint =
    " (a non-ASCII character, probably full-width or auto-corrected)";
constexpr const char* kUtf16Hint = " (this looks like UTF-16: save it as UTF-8)";
constexpr const char* kMapCountHint = " (if the first number is a count of maps, remove it)";
constexpr const char* kHeadingHint =
    "; leave only the sizes and rows, with no tags, quotes or comment marks";
constexpr const char* kMissingRow = " is missing: found a number, but a cell is '.' or 'X'";
constexpr const char* kFirstSizeError = "line 1: expected the size of map 1, found ";

TEST(Input, SkipsHeadingsAboveTheFirstMap) {
  const std::vector<std::string> headings = {
      "Sample Input",
      "\xE6\xA0\xB7\xE4\xBE\x8B\xE8\xBE\x93\xE5\x85\xA5\xEF\xBC\x9A",  // In Chinese.
      "\xE3\x80\x90\xE8\xBE\x93\xE5\x85\xA5\xE3\x80\x91",  // Starts as the ideographic space does.
      "\xEF\xBC\x88in\xEF\xBC\x89",                        // Starts as a byte-order mark does.
      "\xC2\xBB Input",                                    // Starts as the no-break space does.
      "\xD1\xF9\xC0\xFD",                                  // GBK.
      "input.txt",
      "A.Z.a.z.",
      "\xEF\xBC\x8F",  // Just before the full-width digits.
      "\xEF\xBC\x9A",  // Just after them.
      "Input 1:",
      "Input 1",
      "```text",
      "\xEF\xBB\xBF/ ## Example\t1//Input:/```/",
      std::string(200, '='),
  };
  for (const std::string& heading : headings) {
    for (const char* line_ending : {"\n", "\r\n", "\r"}) {
      expect_result(replace_all(heading + "/2/../../0/```", '/', line_ending), make_success("2\n"));
    }
  }
}

TEST(Input, OmitsTheHeadingHintAfterASize) {
  const std::string missing = ": map 1, row 1"s + kMissingRow + kMapCountHint;
  const std::vector<std::pair<std::string, std::string>> errors = {
      {"Sample input/1/2/../..", "3" + missing},
      {"```/1/2/../../```", "3" + missing},
      {"```text/Sample input/1/2/../../```", "4" + missing},
      {"Problem/1002/1/./0",
       "2: expected the size of map 1, found a number over the limit of 1000"s + kMapCountHint},
      {"Sample Input/2/.././0", "4: map 1, row 2 has 1 cell, expected 2"},
      {"Input//2/../.", "5: map 1, row 2: the file ends inside the map"},
      {"<pre>/1/.<br>", "3: map 1, row 1: a cell is '.' or 'X', not '<'"},
  };
  for (const auto& [text, message] : errors)
    expect_result(make_lines(text), make_failure("", "line " + message));
  expect_result(make_lines("Input/1/./2/../."),
                make_failure("1\n", "line 6: map 2, row 2: the file ends inside the map"));
}

TEST(Input, RejectsATitleThatStartsWith0) {
  const std::vector<std::pair<std::string, std::string>> titles_and_bytes = {
      {"0_sample.txt", "'_'"},     {"0.in", "'.'"},
      {"0 Sample", "'S'"},         {"0 2", "'2'"},
      {"\xEF\xBB\xBF 0x1", "'x'"}, {"0\0"s, "byte 0x00"s + kUtf16Hint}};
  for (const auto& [title, byte] : titles_and_bytes) {
    expect_result(make_lines(title + "/2/../../0"),
                  make_failure("", kFirstSizeError + ("0 followed by " + byte) + kHeadingHint));
  }
}

TEST(Input, RejectsAnAmbiguousZero) {
  const std::vector<std::pair<std::string, std::string>> lines_and_descriptions = {
      {"00", "2 zeros"},           {"00.txt", "2 zeros"},        {"0000", "4 zeros"},
      {"00 00", "2 zeros"},        {"0.5", "0 followed by '.'"}, {"0X..", "0 followed by 'X'"},
      {"0x1", "0 followed by 'x'"}};
  for (const auto& [line, description] : lines_and_descriptions) {
    const std::string later_error = "line 4: expected the size of map 2 or the closing 0, found " +
                                    description +
                                    "; if no map follows, put a single 0 on its own line";
    const std::string first_error = kFirstSizeError + description + kHeadingHint;
    for (const char* suffix : {"", "/1/./0/", "\r/4/..../..../..../..../1/./0/"}) {
      expect_result(make_lines("2/../../" + line + suffix), make_failure("2\n", later_error));
      expect_result(make_lines(line + suffix), make_failure("", first_error));
    }
  }
}

TEST(Input, RejectsAVersionNumberBeforeTheFirstMap) {
  const std::string cause =
      "' may be a version number, or 1x1 maps and the closing 0; delete this line if it is a "
      "title, or else put a single 0 on its own line";
  const std::vector<std::pair<std::string, int>> prefixes_and_lines = {
      {"", 1}, {"\xEF\xBB\xBF ", 1}, {"\r\n", 2}, {"Sample Input/", 2}};
  for (const auto& [prefix, line] : prefixes_and_lines) {
    for (const char* version : {"1.0", "1.1.0", "1.00", "01.01.00"}) {
      for (const char* suffix : {"", "/2/../../0/", ".txt/2/../../0/", ".3 beta\r/1/./"}) {
        expect_result(make_lines(prefix + version + suffix),
                      make_failure("", std::format("line {}: '{}{}", line, version, cause)));
      }
    }
  }
}

TEST(Input, AcceptsJoinedLinesThatAreNoVersionNumber) {
  const std::vector<std::pair<std::string, std::string>> inputs_and_outputs = {
      {"2XX.X1.0", "1/1/"}, {"1.2.X..0", "1/2/"}, {"1/./1.0", "1/1/"}, {"1./1.0", "1/1/"},
      {"1/.0", "1/"},       {"1./0", "1/"},       {"1.1./0", "1/1/"},  {"1 . 0", "1/"},
      {"1X0", "0/"},        {"1.01X0", "1/0/"}};
  for (const auto& [input, output] : inputs_and_outputs) {
    expect_result(make_lines(input), make_success(make_lines(output)));
  }
}

// Each first line is longer than the input buffer, and matches a version number's start throughout.
TEST(Input, BoundsTheLookaheadForAVersionNumber) {
  const std::string cells(firenet::InputBuffer::kCapacity, '.');
  EXPECT_TRUE(run_command("firenet", replace_all(cells, '.', "1.")) ==
              make_success(replace_all(cells, '.', "1\n")));
  const std::string zeros(2 * cells.size(), '0');
  EXPECT_EQ(run_command("firenet", zeros + "1.2...."), make_success("1\n2\n"));
  EXPECT_EQ(run_command("firenet", "1." + zeros + "2...."), make_success("1\n2\n"));
}

TEST(Input, RejectsAHeadingThatMayContainAMap) {
  const std::string ambiguous_heading =
      ": this line may contain part of a map, so it is not skipped";
  const std::string size_error = ": expected the size of map 1, found ";
  const std::string cell_as_size_error = size_error + "'.'";
  const std::string too_long = "1: a heading has over 200 bytes";
  const std::vector<std::pair<std::string, std::string>> errors = {
      {"Case 1: 2 | .. | .X/1/./0", "1" + ambiguous_heading},
      {R"(["..", ".X"]/0)", "1" + ambiguous_heading},
      {"> 2/> ../> .X/1/./0", "2" + ambiguous_heading},
      {"Example 1./1/./0", "1" + ambiguous_heading},
      {"Input.../1/./0", "1" + ambiguous_heading},
      {"Input:2..../0", "1" + ambiguous_heading},
      {"Input: 2 \xC2\xA0xx/0", "1" + ambiguous_heading},
      {"Sample/Input:1X/1/./0", "2" + ambiguous_heading},
      {"@./1/./0", "1" + ambiguous_heading},  // The neighbours of the letters.
      {"[./1/./0", "1" + ambiguous_heading},
      {"`./1/./0", "1" + ambiguous_heading},
      {"{./1/./0", "1" + ambiguous_heading},
      {"Sample Output/0/Sample Input/1/./0", "2" + size_error + "0 after a heading"},
      {"Input//00", "3" + size_error + "2 zeros"},
      {"Sample Input/<pre>1/./0", "3" + cell_as_size_error},
      {"Input: 2/../../0", "2" + cell_as_size_error},
      {"<pre>1/./0", "2" + cell_as_size_error},
      {" * 2/ * ../ * .X/ * 0", "2" + ambiguous_heading},
      {"\"2\",/\"..\",/\".X\"", "2" + ambiguous_heading},
      {"Input", "1" + size_error + "the end of the file"},
      {"Input/", "2" + size_error + "the end of the file"},
      {"a/b/c/d/1/./0", "4: over 3 headings come before map 1"},
      {"a\x1B/1/./0", "1: a heading has byte 0x1B (plain text is expected)"},
      {"a\x7F/1/./0", "1: a heading has byte 0x7F (plain text is expected)"},
      {std::string(201, '=') + "/1/./0", too_long},
      {"a" + replace_all(std::string(100, ' '), ' ', "\xC2\xA0") + "/1/./0", too_long},
      {"Input/-1/1/./0", "2" + size_error + "a minus sign"},
  };
  for (const auto& [text, message] : errors)
    expect_result(make_lines(text), make_failure("", "line " + message + kHeadingHint));
}

TEST(Input, RejectsASizeOrRowAsAHeading) {
  const std::string size_error = ": expected the size of map 1, found ";
  const std::vector<std::pair<std::string, std::string>> errors = {
      {"X/1/./0", "1" + size_error + "'X'"},
      {"+1/1/./0", "1" + size_error + "'+'"},
      {"\xEF\xBC\x91/\xE3\x80\x82/0",
       "1" + size_error + "byte 0xEF" + kNonAsciiHint},  // In full width.
      {"\xEF\xBC\x90/1/./", "1" + size_error + "byte 0xEF" + kNonAsciiHint},
      {"\xEF\xBC\x99/1/./", "1" + size_error + "byte 0xEF" + kNonAsciiHint},
  };
  for (const auto& [text, message] : errors)
    expect_result(make_lines(text), make_failure("", "line " + message));
}

TEST(Input, ReportsTheCauseAndLineOfEachError) {
  const std::string size_error = "line 3: expected the size of map 2 or the closing 0, found ";
  const std::string over_limit = size_error + "a number over the limit of 1000";
  const std::string cell_error = ": a cell is '.' or 'X', not ";
  const std::vector<std::pair<std::string, std::string>> errors = {
      {"4/..../..../.../..../", "line 6: map 2, row 3 has 3 cells, expected 4"},
      {"2/././", "line 4: map 2, row 1 has 1 cell, expected 2"},
      {"4/...../..../", "line 4: map 2, row 1 has 5 cells, expected 4"},
      {"2/../.../0", "line 5: map 2, row 2 has 3 cells, expected 2"},
      {"2/../.. ..", "line 5: map 2, row 2 has 4 cells, expected 2"},
      {"2/../.. . .\t.\xC2\xA0X", "line 5: map 2, row 2 has 6 cells, expected 2"},
      {"2/....../", "line 4: map 2, row 1 has 6 cells, expected 2"},
      {"3......../", "line 3: map 2, row 3 has 2 cells, expected 3"},
      {"2.....0", "line 3: map 2, row 2 has 3 cells, expected 2"},
      {"2/../0/", "line 5: map 2, row 2"s + kMissingRow},
      {"2 2/../../", "line 3: map 2, row 1"s + kMissingRow},
      {"2/../.", "line 5: map 2, row 2: the file ends inside the map"},
      {"2/../\x1A../", "line 5: map 2, row 2: the file ends inside the map"},
      {"1000", "line 3: map 2, row 1: the file ends inside the map"},
      {"2/../.#/", "line 5: map 2, row 2" + cell_error + "'#'"},
      {"2/.0/../", "line 4: map 2, row 1" + cell_error + "'0'"},
      {"2/..,/../", "line 4: map 2, row 1" + cell_error + "','"},
      {"2/../,.", "line 5: map 2, row 2" + cell_error + "','"},
      {"2/../,,", "line 5: map 2, row 2" + cell_error + "','"},
      {"2/../.. ;/", "line 5: map 2, row 2" + cell_error + "';'"},
      {"2##..", "line 3: map 2, row 1" + cell_error + "'#'"},
      {"3......#..", "line 3: map 2, row 3" + cell_error + "'#'"},
      {"3...###...", "line 3: map 2, row 2" + cell_error + "'#'"},
      {"3/...#.....", "line 4: map 2, row 2" + cell_error + "'#'"},
      {"3/....#", "line 4: map 2, row 2" + cell_error + "'#'"},
      {"1/\x80", "line 4: map 2, row 1" + cell_error + "byte 0x80" + kNonAsciiHint},
      {"1/\x7F", "line 4: map 2, row 1" + cell_error + "byte 0x7F (plain text is expected)"},
      {"3/......###", "line 4: map 2, row 3" + cell_error + "'#'"},
      {"2/.\0/../"s, "line 4: map 2, row 1" + cell_error + "byte 0x00" + kUtf16Hint},
      {"3/\xE2\x80\xA6/", "line 4: map 2, row 1" + cell_error + "byte 0xE2" + kNonAsciiHint},
      {"2/\xE3\x80\x82\xE3\x80\x82/",
       "line 4: map 2, row 1" + cell_error + "byte 0xE3" + kNonAsciiHint},
      {"2/../.\xEF\xBC\xB8/", "line 5: map 2, row 2" + cell_error + "byte 0xEF" + kNonAsciiHint},
      {"2/.\xC2\xB7/", "line 4: map 2, row 1" + cell_error + "byte 0xC2" + kNonAsciiHint},
      {"2/../..\xE3\x80", "line 5: map 2, row 2" + cell_error + "byte 0xE3" + kNonAsciiHint},
      {"./0", "line 3: an extra row comes after map 1, whose size is 1"},
      {"-1/", size_error + "a minus sign"},
      {"Sample Output/1", size_error + "'S'"},
      {"```/", size_error + "'`'"},
      {"\x1B[A", size_error + "byte 0x1B (plain text is expected)"},
      {"\xEF\xBB\xBF/", size_error + "byte 0xEF" + kNonAsciiHint},
      {"1001/", over_limit},
      {"4294967297/./", over_limit},
      {std::string(40, '9'), over_limit},
  };
  for (const auto& [text, message] : errors) {
    for (const char* line_ending : {"\n", "\r\n", "\r"}) {
      expect_result(replace_all("1/./" + text, '/', line_ending), make_failure("1\n", message));
    }
  }
}

TEST(Input, ReportsUtf16) {
  expect_result("\xFF\xFE\x31\0\r\0\n\0"s,
                make_failure("", kFirstSizeError + "byte 0xFF"s + kUtf16Hint));
  expect_result("\xFE\xFF\0\x31\0\n"s,
                make_failure("", kFirstSizeError + "byte 0xFE"s + kUtf16Hint));
  expect_result("I\0n\0\n\0"s,
                make_failure("", "line 1: a heading has byte 0x00"s + kUtf16Hint + kHeadingHint));
  expect_result("\0\x31\0\n"s, make_failure("", kFirstSizeError + "byte 0x00"s + kUtf16Hint));
}

TEST(Input, ReportsACountOfMaps) {
  expect_result(make_lines("1/2/../.."),
                make_failure("", "line 2: map 1, row 1"s + kMissingRow + kMapCountHint));
  expect_result(
      make_lines("5000/2/../.."),
      make_failure("", kFirstSizeError + "a number over the limit of 1000"s + kMapCountHint));
  expect_result(make_lines("2/../0"), make_failure("", "line 3: map 1, row 2"s + kMissingRow));
}

// Without its first number, each of these inputs would start with a 0.
TEST(Input, SuggestsNoCountOfMapsBeforeA0) {
  for (const char* text : {"4/0000/0100/0000/0000/0/", "2/0 1/1 0/0/", "2/01/00/", "1/0/0/"}) {
    expect_result(make_lines(text), make_failure("", "line 2: map 1, row 1"s + kMissingRow));
  }
}

TEST(Input, ReportsTheSizeBeforeAnExtraRow) {
  expect_result(make_lines("2/..../..../..../..../0"),
                make_failure("2\n", "line 3: an extra row comes after map 1, whose size is 2"));
  expect_result(make_lines("1/./3/.../.../.../.../1/./1/./1/./0"),  // After the fast path.
                make_failure("1\n3\n", "line 7: an extra row comes after map 2, whose size is 3"));
}

TEST(Input, AcceptsOnlyThreeBytesAsCells) {
  for (int byte = 0; byte < 256; ++byte) {
    const bool is_cell = byte == '.' || byte == 'X' || byte == 'x';
    for (const char* text : {"/1/?/", "/2/?./../", "/2/../.?/", "/3/.../..?/.../", "2..?.0"}) {
      const std::string map =
          replace_all(make_lines(text), '?', std::string(1, static_cast<char>(byte)));
      for (const char* suffix : {"", "0 and enough bytes for the fast path"}) {
        EXPECT_EQ(!read_maps(map + suffix).starts_with("line "), is_cell)
            << text << " with " << byte;
      }
    }
  }
}

TEST(Input, ReadsAcrossTheBufferBoundary) {
  const std::string text = "02\r\n.\xC2\xA0.\r\n.X\r\n4\r\n....\r\n....\r\nXXX.\r\nXXX.\r\n?";
  for (std::size_t offset = 0; offset <= text.size(); ++offset) {
    EXPECT_EQ(
        run_command("firenet", std::string(firenet::InputBuffer::kCapacity - offset, ' ') + text),
        make_failure("2\n3\n", "line 9: expected the size of map 3 or the closing 0, found '?'"));
  }
}

// After a short read, the stale bytes of the previous one would parse as the rest of a map.
TEST(Input, IgnoresStaleBytesInTheBuffer) {
  for (const int size : {4, 16, 32, 40}) {
    const auto make_input = [&](bool walls) {
      return replace_all('\n' + format_map(make_map(size, [&](int, int) { return walls; })), '\n',
                         "\r\n");
    };
    const std::string open = make_input(false);
    for (std::size_t length = 1; length < open.size() - 2; ++length) {
      const std::string two_maps = open + make_input(true).substr(0, length);
      ASSERT_EQ(read_maps(two_maps, open.size()), read_maps(two_maps)) << two_maps;
      ASSERT_EQ(read_maps(two_maps + ".?", open.size(), length), read_maps(two_maps + ".?"))
          << two_maps;
    }
  }
}

// The longest map of the fast path ends with its chunk, and a stale line ending follows it.
TEST(Input, WaitsForTheByteAfterASmallMap) {
  const std::string chunk = "1\n.\r\n4\r\n....\r\n....\r\n....\r\n....";
  EXPECT_EQ(read_maps(std::string(40, '\n') + chunk + ".\n", 40, chunk.size()),
            "1\n.\nline 47: map 2, row 4 has 5 cells, expected 4");
}

}  // namespace
