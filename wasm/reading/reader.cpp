#include "reading/reader.hpp"

#include <string>
#include <utility>

#include "reading/miscount.hpp"

namespace statewave {
namespace {

// The number of cases that a file opens with. Several files may follow one another.
class Countdown {
 public:
  // Reads the next count, once the last one's cases are all there.
  void begin_case(Scanner& input, const Judge& judge) {
    if (read_ == count_) {
      before_ = std::exchange(count_, 0);
      read_ = 0;
      at_ = input.offset();
      count_ = input.number("T", 1, judge.most_cases > 0 ? judge.most_cases : most_cases);
      if (!input.next_case("")) throw InvalidText{message("cases-too-few", count_, 0), at_};
    }
  }

  void end_case() { ++read_; }

  void end_text() const {
    if (read_ < count_) throw InvalidText{message("cases-too-few", count_, read_), at_};
  }

  // Where a count was looked for after a full file, and nothing could be read under it.
  std::optional<Fault> surplus() const {
    if (before_ == 0 || read_ > 0) return std::nullopt;
    return Fault{message("cases-too-many", before_), at_};
  }

 private:
  int count_ = 0;
  int read_ = 0;
  int before_ = 0;
  std::size_t at_ = 0;
};

// `countdown` is null for cases with no count over them.
Attempt read_cases(const Problem& problem, std::string_view text, const GridSettings& settings,
                   Countdown* countdown) {
  Reading reading{&problem};
  Scanner input(text);
  std::size_t last_begin = 0;
  int cells = 0;
  Case next;
  try {
    while (input.next_case(problem.judge.terminator)) {
      if (countdown != nullptr) countdown->begin_case(input, problem.judge);
      next.span.begin = last_begin = input.offset();
      next.board = problem.read(input);
      next.span.end = input.offset();
      if (problem.configure != nullptr) problem.configure(next.board, settings);
      problem.make(problem, next.board);
      if (reading.cases.size() == most_cases) {
        throw InvalidText{message("too-many-cases", most_cases), next.span.begin};
      }
      cells += next.board.grid.size();
      if (cells > most_cells) {
        throw InvalidText{message("too-many-cells", most_cells), next.span.begin};
      }
      reading.cases.push_back(std::exchange(next, {}));
      if (countdown != nullptr) countdown->end_case();
    }
    if (countdown != nullptr) countdown->end_text();
  } catch (const InvalidText& invalid) {
    reading.fault = {invalid.cause, invalid.offset};
  } catch (const InvalidBoard& invalid) {
    std::optional<Cell> cell = invalid.cell;
    if (cell) cell = next.board.levels.stacked(*cell);
    reading.fault = {invalid.cause, input.offset_of(cell)};
    reading.draft = std::move(next);
  }
  reading.reach = input.offset();
  return {std::move(reading), input.listings(), last_begin};
}

// A wrong count spoils its own case or the next. Either way its own is not the case that was meant.
void blame_count(Attempt& attempt, std::string_view text) {
  Reading& reading = attempt.reading;
  const std::size_t from = reading.cases.empty() ? 0 : reading.cases.back().span.begin;
  for (const Listing& listing : attempt.listings) {
    if (listing.count_at < from) continue;
    auto cause = miscount_in(text, listing, reading.problem->judge);
    if (!cause) continue;
    const bool is_listed =
        !reading.cases.empty() && listing.count_at < reading.cases.back().span.end;
    if (is_listed) reading.cases.pop_back();
    reading.draft.reset();
    reading.fault = {std::move(*cause), listing.count_at};
    return;
  }
}

// Zeros that end the text were meant to end the input.
bool blame_terminator(Attempt& attempt, std::string_view text) {
  if (text.find_first_not_of("0 \n", attempt.last_begin) != std::string_view::npos) return false;
  const std::string_view terminator = attempt.reading.problem->judge.terminator;
  attempt.reading.fault = {
      terminator.empty() ? message("no-terminator") : message("wrong-terminator", terminator),
      attempt.last_begin};
  return true;
}

}  // namespace

Attempt attempt_as(const Problem& problem, std::string_view text, const GridSettings& settings) {
  if (!problem.judge.is_counted) return read_cases(problem, text, settings, nullptr);
  Countdown countdown;
  Attempt counted = read_cases(problem, text, settings, &countdown);
  Reading& reading = counted.reading;
  if (!reading.fault) return counted;
  if (const auto surplus = countdown.surplus()) {
    const Attempt more = read_cases(problem, text.substr(surplus->offset), settings, nullptr);
    if (!more.reading.cases.empty()) reading = {&problem, std::move(reading.cases), surplus};
  }
  if (!reading.cases.empty()) return counted;
  // People also copy one case out of a file, without the count.
  Attempt bare = read_cases(problem, text, settings, nullptr);
  const bool is_better = !bare.reading.fault || (bare.reading.draft && !reading.draft);
  return is_better ? std::move(bare) : std::move(counted);
}

Reading explained(Attempt attempt, std::string_view text) {
  Reading& reading = attempt.reading;
  const std::size_t first_symbol = text.find_first_not_of(" \n");
  if (reading.fault) {
    const bool is_cause =
        reading.cases.size() == most_cases || reading.fault->cause.code == "no-cells";
    if (!is_cause && !blame_terminator(attempt, text)) blame_count(attempt, text);
  } else if (reading.cases.empty() && first_symbol != std::string_view::npos) {
    reading.fault = {message("only-terminator", reading.problem->judge.terminator), first_symbol};
  }
  return std::move(reading);
}

}  // namespace statewave
