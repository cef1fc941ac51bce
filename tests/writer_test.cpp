// Writer, on output that reaches the end of its buffer.
#include "io/writer.h"

#include <gtest/gtest.h>

#include <cstdio>
#include <functional>
#include <limits>
#include <memory>
#include <string>

#include "support/files.h"
#include "support/maps.h"

namespace {

using firenet::Writer;

// The file's contents before and after the final flush.
struct Output {
  std::string before_flush;
  std::string after_flush;
};

Output capture_output(const std::function<void(Writer&)>& write_output) {
  const TemporaryDirectory directory;
  const std::string path = directory.get_path("output");
  const auto close_file = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close_file)> file(std::fopen(path.c_str(), "wb"));
  Writer writer(file.get());
  write_output(writer);
  const std::string before_flush = read_file(path);
  writer.flush();
  return {before_flush, read_file(path)};
}

TEST(Writer, WritesTextOfAnyLengthInOrder) {
  const std::string text(3 * Writer::kCapacity + 1, 'a');
  const Output output = capture_output([&](Writer& writer) {
    writer.write_number(0);
    writer.write(text);
    writer.write_number(std::numeric_limits<int>::max());
  });
  EXPECT_TRUE(output.after_flush == "0\n" + text + "2147483647\n");
}

TEST(Writer, FlushesBeforeARowThatExceedsTheBufferByOneByte) {
  const Rows rows = make_map(100, [](int, int) { return true; });
  const std::string prefix(Writer::kCapacity - 100, ' ');
  const Output output = capture_output([&](Writer& writer) {
    writer.write(prefix);
    writer.write_rows(make_grid(rows), nullptr);
  });
  EXPECT_EQ(output.before_flush.size(), prefix.size());
  EXPECT_TRUE(output.after_flush == prefix + format_map(rows).substr(4));
}

}  // namespace
