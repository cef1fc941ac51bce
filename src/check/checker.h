// Compares another program's answers with the solver's, and reports the first difference.
#pragma once

#include <concepts>
#include <cstddef>
#include <format>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "../grid/grid.h"
#include "../io/input_buffer.h"
#include "../io/writer.h"
#include "../matching/matcher.h"
#include "../solver.h"
#include "answer.h"

namespace firenet {

template <typename Source>
concept MapSource = requires(Source source, Map map) {
  { source.read_map(map) } -> std::same_as<bool>;
  { source.get_name() } -> std::convertible_to<std::string>;
  { source.has_closing_zero() } -> std::same_as<bool>;  // False while that is unknown.
};

enum class Verdict { kAccepted, kWrongAnswer, kMissingOutput, kMalformedLine, kExtraOutput };

class Checker {
 public:
  Checker(InputBuffer& answers, Solver& solver, Writer& output)
      : answers_(answers), solver_(solver), output_(output) {}

  // The && allows a call only on a temporary Checker, because the counters are never reset.
  Verdict check_answers(MapSource auto&& source) && {
    write_line("Checking standard input against the maps of {}.", source.get_name());
    const Verdict verdict = compare_answers(source);
    switch (verdict) {
      using enum Verdict;
      case kAccepted: write_line("Every answer is right: {} in all.", checked_count_); break;
      case kWrongAnswer: break;  // compare_answers has reported the first one.
      case kMissingOutput: report_missing_output(source.has_closing_zero()); break;
      case kMalformedLine: report_malformed_line(); break;
      case kExtraOutput: report_extra_output(source.has_closing_zero()); break;
    }
    if (wrong_count_ > 0) write_line("Wrong answers: {} of {}.", wrong_count_, checked_count_);
    return verdict;
  }

 private:
  // Continues after a wrong count, and stops where the output is not one count for each map.
  Verdict compare_answers(MapSource auto& source) {
    for (; source.read_map(*map_); ++checked_count_, std::swap(map_, previous_map_)) {
      if (!answer_.read_line(answers_)) return Verdict::kMissingOutput;
      if (answer_.matches_count(solver_.count_max_blockhouses(*map_))) continue;
      if (!answer_.is_integer()) return Verdict::kMalformedLine;
      if (++wrong_count_ == 1) report_wrong_answer();
    }
    if (checked_count_ == 0) throw std::runtime_error(source.get_name() + " has no maps");
    if (answer_.read_line(answers_)) return Verdict::kExtraOutput;
    return wrong_count_ == 0 ? Verdict::kAccepted : Verdict::kWrongAnswer;
  }

  void report_wrong_answer() {
    const Solution solution = solver_.find_solution(*map_);
    write_line("Map {}: expected {}, got {}. As input:", get_line_number(),
               solution.blockhouse_count, answer_.get_text());
    write_reproducer();
    write_line("A best placement:");
    output_.write_rows(*map_, &solution.placement);
    write_two_map_reproducer();
    output_.flush();
  }

  // The next three omit their hints after a wrong count, because both may have one cause.
  void report_missing_output(bool has_closing_zero) {
    const bool is_correct = checked_count_ > 0 && wrong_count_ == 0;
    write_line("Too few answers: got {}{}.", checked_count_, is_correct ? ", none wrong" : "");
    // This hint also follows a wrong count: freopen can make the answers both wrong and too few.
    write_line(
        "If your program uses files, as with freopen, make it use standard input and output.");
    if (wrong_count_ > 0) return;
    write_line("Maybe it does not read {}, or keeps maps or answers in too small an array.",
               has_closing_zero ? "maps until the 0" : "every map");
    output_.write(
        "It may also be slow, crash or hang.\n"
        "To tell which, flush its output after each answer and check again with more time.\n"
        "To flush, call fflush(stdout) after printf, send endl to cout, or run python -u.\n");
    write_line("Map {} is the first with no answer, but it may not be the cause. As input:",
               get_line_number());
    write_reproducer();
    write_two_map_reproducer();
  }

  void report_malformed_line() {
    write_line("Line {} is not just a count: {}", get_line_number(), answer_.get_quoted_text());
    if (wrong_count_ > 0) return;
    // A shell's pipe can add the mark, so the program may be correct.
    if (answer_.has_bom()) write_line("It starts with a byte-order mark.");
    else write_line("Print the count alone on its line: ZOJ refuses even a blank after it.");
  }

  void report_extra_output(bool has_closing_zero) {
    if (wrong_count_ == 0) write_line("Each map got its right count, but more output follows.");
    write_line("Line {} is extra output: {}", get_line_number(), answer_.get_quoted_text());
    if (wrong_count_ > 0) return;
    write_line("Does your program {}, or print an empty line or a pause prompt?",
               has_closing_zero ? "answer the closing 0" : "read on past the end of the file");
  }

  // Returns the current answer's line number, which is also the number of the current map.
  std::size_t get_line_number() const { return checked_count_ + 1; }

  void write_reproducer() {
    output_.write_map(*map_);
    output_.write_number(0);
  }

  // Stale state from one map causes a failure only on the next.
  void write_two_map_reproducer() {
    if (checked_count_ == 0) return;
    write_line("If your program gets that input right, try this one, with the previous map first:");
    output_.write_map(*previous_map_);
    write_reproducer();
  }

  template <typename... Values>
  void write_line(std::format_string<const Values&...> format, const Values&... values) {
    output_.write(std::format(format, values...) + '\n');
  }

  InputBuffer& answers_;
  Solver& solver_;
  Writer& output_;
  std::unique_ptr<Map> map_ = std::make_unique_for_overwrite<Map>();
  std::unique_ptr<Map> previous_map_ = std::make_unique_for_overwrite<Map>();
  Answer answer_;
  std::size_t checked_count_ = 0;
  std::size_t wrong_count_ = 0;
};

}  // namespace firenet
