#include "text/reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/registry.hpp"
#include "text/scanner.hpp"
#include "text/symbol_set.hpp"

namespace statewave {
namespace {

// Enough to tell the puzzles apart, however long the text is.
constexpr std::size_t sample_size = 4096;
constexpr int points_for_opening = 2;

// How many numbers the first line opens with.
int leading_numbers(std::string_view text) {
  text = text.substr(0, text.find('\n'));
  int numbers = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    if (word.find_first_not_of("-0123456789") != std::string_view::npos) break;
    if (!word.empty()) ++numbers;
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return numbers;
}

// A case that has no header is known by its ground, or by having as many symbols as it has cells.
bool opens_as(const PuzzleKind& kind, std::string_view sample) {
  const Judge& judge = kind.judge;
  if (judge.header_numbers > 0) return leading_numbers(sample) == judge.header_numbers;
  const auto symbols = std::ranges::count_if(sample, [](char byte) { return byte > ' '; });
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
  const int points = (opens_as(*reading.kind, sample) ? points_for_opening : 0) +
                     familiarity(reading.kind->palette, SymbolSet(sample));
  return {reading.fault ? 0 : 1, reading.cases.empty() ? 0 : 1, points, reading.draft ? 1 : 0,
          static_cast<int>(reading.reach)};
}

}  // namespace

Reading read_as(const PuzzleKind& kind, std::string_view text) {
  Reading reading{&kind, {}, {}, {}, {}};
  Scanner input(text);
  Case next;
  try {
    while (input.next_case(kind.judge.terminator)) {
      next.span.begin = input.offset();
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
  return reading;
}

Reading read_any(std::string_view text) {
  const std::size_t first_symbol = std::min(text.find_first_not_of(" \n"), text.size());
  const std::string_view sample = text.substr(first_symbol, sample_size);
  Reading best;
  Likelihood best_likelihood{-1};
  std::vector<const PuzzleKind*> fitting;
  for (const PuzzleKind* kind : puzzle_kinds()) {
    Reading reading = read_as(*kind, text);
    if (!reading.fault && !reading.cases.empty()) fitting.push_back(kind);
    if (const Likelihood own = likelihood(reading, sample); own > best_likelihood) {
      best_likelihood = own;
      best = std::move(reading);
    }
  }
  std::erase(fitting, best.kind);
  best.rivals = std::move(fitting);
  return best;
}

}  // namespace statewave
