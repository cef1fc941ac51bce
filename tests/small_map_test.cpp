// The reader's fast path, against its general path.
#include "io/small_map.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdio>
#include <sstream>
#include <string>
#include <vector>

#include "grid/grid.h"
#include "io/byte_pattern.h"
#include "io/input_buffer.h"
#include "io/writer.h"
#include "support/chunked_input.h"
#include "support/maps.h"

namespace {

// One map of each size, with each line ending before it and after each of its lines.
std::vector<std::string> make_small_map_texts() {
  std::vector<std::string> texts;
  for (const char* line_ending : {"\n", "\r\n"}) {
    for (const char* text : {"/1/./", "/2/.X/x./", "/3/.X./X../..x/", "/4/.X../X..x/..X./.X.X/"}) {
      texts.push_back(replace_all(text, '/', line_ending));
    }
  }
  return texts;
}

// The fast path needs a full window, which chunks of one byte never provide.
std::string read_maps_by_general_path(const std::string& text) { return read_maps(text, 1, 1); }

// Fills the window, and ends with an error, whose message has the line number.
std::string make_suffix() { return std::string(firenet::kWindowSize, ' ') + '?'; }

TEST(SmallMap, AcceptsEachSizeAndLineEnding) {
  for (const std::string& text : make_small_map_texts()) {
    std::istringstream stream(text + make_suffix());
    firenet::Writer output(stdout);
    firenet::InputBuffer input(stream, "text", output);
    input.peek(firenet::kWindowSize);
    firenet::Map map;
    EXPECT_TRUE(firenet::try_read_small_map(input, map)) << text;
  }
}

TEST(SmallMap, AgreesWithTheGeneralPathOnEachOneByteChange) {
  const auto expect_agreement = [](const std::string& changed_text) {
    const std::string text = "1\nX" + changed_text + make_suffix();
    ASSERT_EQ(read_maps(text), read_maps_by_general_path(text)) << testing::PrintToString(text);
  };
  for (const std::string& text : make_small_map_texts()) {
    for (std::size_t index = 0; index < text.size() && !HasFailure(); ++index) {
      expect_agreement(std::string(text).erase(index, 1));
      for (int byte = 0; byte < 256; ++byte) {
        expect_agreement(std::string(text).replace(index, 1, 1, static_cast<char>(byte)));
        expect_agreement(std::string(text).insert(index, 1, static_cast<char>(byte)));
      }
    }
  }
}

TEST(SmallMap, AgreesWithTheGeneralPathAtEachBufferBoundary) {
  for (const std::string& map : make_small_map_texts()) {
    std::string text = "1\nX";
    while (text.size() < 100) text += map.substr(0, map.find_last_of(".Xx") + 1);
    text += '\n' + make_suffix();
    const std::string expected = read_maps_by_general_path(text);
    for (std::size_t offset = 1; offset <= text.size(); ++offset) {
      const std::string padding(firenet::InputBuffer::kCapacity - offset, ' ');
      ASSERT_EQ(read_maps(padding + text), expected) << "full buffer at " << offset << '\n' << text;
      ASSERT_EQ(read_maps(text, offset), expected) << "short read at " << offset << '\n' << text;
    }
  }
}

}  // namespace
