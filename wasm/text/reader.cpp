#include "text/reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/registry.hpp"
#include "text/miscount.hpp"
#include "text/scanner.hpp"
#include "text/symbol_set.hpp"

namespace statewave {
namespace {

// Enough to tell the puzzles apart, however long the text is.
constexpr std::size_t sample_size = 4096;
constexpr int points_for_opening = 2;

// A case that has no header is known by its ground, or by having as many symbols as it has cells.
bool opens_as(const PuzzleKind& kind, std::string_view sample) {
  const Judge& judge = kind.judge;
  if (judge.header_numbers > 0) return leading_numbers(sample) == judge.header_numbers;
  const SymbolSet separators(list_separators);
  const auto symbols =
      std::ranges::count_if(sample, [&](char byte) { return byte > ' ' && !separators.has(byte); });
  const int cells = judge.sides.most * judge.sides.most;
  return sample.find(ground_of(kind.palette)) != std::string_view::npos || symbols == cells;
}

// A point for each of the palette's marks in use, less one for each foreign symbol. Digits are
// never foreign, since every header has them.
int familiarity(Palette palette, const SymbolSet& in_use) {
  const SymbolSet known(alphabet_of(palette) + "0123456789");
  int points = 0;
  for (const Mark& mark : palette) {
    const auto is_used = [&](char symbol) { return in_use.has(symbol); };
    if (mark.is_written() && std::ranges::any_of(mark.symbols, is_used)) ++points;
  }
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    if (in_use.has(symbol) && !known.has(symbol)) --points;
  }
  return points;
}

// Orders readings of one text: the greater is the likelier.
using Likelihood = std::array<int, 5>;

Likelihood likelihood(const Reading& reading, std::string_view sample) {
  // A header's digits are no marks.
  const std::size_t header_end = sample.find('\n');
  const bool has_header = reading.kind->judge.header_numbers > 0 && header_end < sample.size() - 1;
  const std::string_view marks = has_header ? sample.substr(header_end) : sample;
  const int points = (opens_as(*reading.kind, sample) ? points_for_opening : 0) +
                     familiarity(reading.kind->palette, SymbolSet(marks));
  return {reading.fault ? 0 : 1, reading.cases.empty() ? 0 : 1, points, reading.draft ? 1 : 0,
          static_cast<int>(reading.reach)};
}

// A reading up to the first thing that is wrong, whatever the cause of that may be.
struct Attempt {
  Reading reading;
  std::vector<Listing> listings;
  // Where the last case that was begun begins.
  std::size_t last_begin = 0;
};

Attempt attempt_as(const PuzzleKind& kind, std::string_view text) {
  Reading reading{&kind, {}, {}, {}, {}};
  Scanner input(text);
  std::size_t last_begin = 0;
  Case next;
  try {
    while (input.next_case(kind.judge.terminator)) {
      next.span.begin = last_begin = input.offset();
      next.board = kind.read(input);
      next.span.end = input.offset();
      kind.make(next.board);
      if (reading.cases.size() == most_cases) {
        reading.fault = {message("too-many-cases", most_cases), next.span.begin};
        break;
      }
      reading.cases.push_back(std::exchange(next, {}));
    }
  } catch (const InvalidText& invalid) {
    reading.fault = {invalid.cause, invalid.offset};
  } catch (const InvalidBoard& invalid) {
    reading.fault = {invalid.cause, input.offset_of(invalid.cell)};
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
    auto cause = miscount_in(text, listing, reading.kind->judge);
    if (!cause) continue;
    if (listing.count_at < attempt.last_begin) reading.cases.pop_back();
    reading.draft.reset();
    reading.fault = {std::move(*cause), listing.count_at};
    return;
  }
}

// Zeros that end the text were meant to end the input.
bool blame_terminator(Attempt& attempt, std::string_view text) {
  if (text.find_first_not_of("0 \n", attempt.last_begin) != std::string_view::npos) return false;
  const std::string_view terminator = attempt.reading.kind->judge.terminator;
  attempt.reading.fault = {
      terminator.empty() ? message("no-terminator") : message("wrong-terminator", terminator),
      attempt.last_begin};
  return true;
}

// The same reading, with the cause of its fault in place of the symptom.
Reading explained(Attempt attempt, std::string_view text) {
  Reading& reading = attempt.reading;
  const std::size_t first_symbol = text.find_first_not_of(" \n");
  if (reading.fault) {
    if (reading.cases.size() < most_cases && !blame_terminator(attempt, text)) {
      blame_count(attempt, text);
    }
  } else if (reading.cases.empty() && first_symbol != std::string_view::npos) {
    reading.fault = {message("only-terminator", reading.kind->judge.terminator), first_symbol};
  }
  return std::move(reading);
}

}  // namespace

Reading read_as(const PuzzleKind& kind, std::string_view text) {
  return explained(attempt_as(kind, text), text);
}

Reading read_any(std::string_view text) {
  const std::size_t first_symbol = std::min(text.find_first_not_of(" \n"), text.size());
  const std::string_view sample = text.substr(first_symbol, sample_size);
  Attempt best;
  Likelihood best_likelihood{-1};
  std::vector<const PuzzleKind*> fitting;
  for (const PuzzleKind* kind : puzzle_kinds()) {
    Attempt attempt = attempt_as(*kind, text);
    const Reading& reading = attempt.reading;
    if (!reading.fault && !reading.cases.empty()) fitting.push_back(kind);
    if (const Likelihood own = likelihood(reading, sample); own > best_likelihood) {
      best_likelihood = own;
      best = std::move(attempt);
    }
  }
  std::erase(fitting, best.reading.kind);
  best.reading.rivals = std::move(fitting);
  return explained(std::move(best), text);
}

}  // namespace statewave
