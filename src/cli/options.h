// Parses the command line.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "../io/messages.h"

namespace firenet {

enum class Command { kSolve, kShow, kAllMaps, kCheck, kHelp, kVersion };

struct Options {
  Command command;
  std::optional<std::string> input_path;  // Empty if FILE is absent or -.
};

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

constexpr std::string_view kUsage = R"(usage: firenet [--show] [FILE]
Prints the most blockhouses that fit on each Fire Net map in FILE.
Reads standard input if FILE is absent or -.
Each map is a size n, then n rows of . (open) and X (wall). A 0 ends the input.
  --show      also draw one best placement, with B for a blockhouse
  --all-maps  print every map up to 4x4 as an input file; takes nothing else
  --check     compare the answers on standard input with those for FILE, or else
              for --all-maps: firenet --all-maps | mine | firenet --check
  --version   print the version
  -h, --help  print this text
  --          take what follows as FILE, even if it starts with -
)";

// `arguments` excludes the program name. Throws UsageError.
inline Options parse_options(std::span<char* const> arguments) {
  using enum Command;
  std::set<Command> commands;
  std::optional<std::string> path;
  bool accepts_options = true;
  for (const std::string_view argument : arguments) {
    if (!accepts_options || argument == "-" || !argument.starts_with('-')) {
      if (path)
        throw UsageError("more than one FILE: " + quote_text(*path) + " and " +
                         quote_text(argument));
      path = argument;
    } else if (argument == "--") accepts_options = false;
    else if (argument == "--show") commands.insert(kShow);
    else if (argument == "--all-maps") commands.insert(kAllMaps);
    else if (argument == "--check") commands.insert(kCheck);
    else if (argument == "--version") return {.command = kVersion, .input_path = {}};
    else if (argument == "--help" || argument == "-h") return {.command = kHelp, .input_path = {}};
    else throw UsageError("unknown option " + quote_text(argument));
  }
  if (commands.contains(kCheck) && (commands.size() > 1 || path == "-")) {
    throw UsageError("--check reads answers from standard input, and takes only a FILE of maps");
  }
  if (commands.contains(kAllMaps) && (commands.size() > 1 || path)) {
    throw UsageError("--all-maps takes nothing else");
  }
  if (path == "-") path.reset();
  return {.command = commands.empty() ? kSolve : *commands.begin(), .input_path = path};
}

}  // namespace firenet
