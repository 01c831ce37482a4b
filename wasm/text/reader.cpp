#include "text/reader.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/registry.hpp"
#include "text/scanner.hpp"

namespace statewave {
namespace {

// Enough to tell the puzzles apart, however long the text is.
constexpr std::size_t sample_size = 4096;

// How many numbers the first line that is not blank opens with.
int leading_numbers(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
  text = text.substr(0, std::min(text.find('\n'), sample_size));
  int numbers = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    if (word.find_first_not_of("-0123456789") != std::string_view::npos) break;
    if (!word.empty()) ++numbers;
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return numbers;
}

// A point for each of the palette's marks in use, less one for each foreign symbol. Digits are
// never foreign, since every header has them.
int familiarity(Palette palette, std::string_view text) {
  text = text.substr(0, sample_size);
  const std::string known = alphabet_of(palette) + "0123456789 \n";
  int points = 0;
  for (const Mark& mark : palette) {
    if (mark.is_written() && text.find_first_of(mark.symbols) != std::string_view::npos) ++points;
  }
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    if (known.find(symbol) == std::string::npos && text.find(symbol) != std::string::npos) --points;
  }
  return points;
}

// Orders readings of one text: the greater is the likelier.
auto likelihood(const Reading& reading, std::string_view text) {
  return std::tuple(!reading.fault, !reading.cases.empty(),
                    leading_numbers(text) == reading.kind->judge.header_numbers,
                    reading.draft.has_value(), familiarity(reading.kind->palette, text),
                    reading.fault ? reading.fault->offset : 0);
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
      reading.cases.push_back(next);
    }
  } catch (const InvalidText& invalid) {
    reading.fault = {invalid.cause, invalid.offset};
  } catch (const InvalidBoard& invalid) {
    reading.fault = {invalid.cause, input.offset_of(invalid.cell)};
    reading.draft = std::move(next);
  }
  return reading;
}

Reading read_any(std::string_view text) {
  std::vector<Reading> readings;
  for (const PuzzleKind* kind : puzzle_kinds()) readings.push_back(read_as(*kind, text));
  const auto best = std::ranges::max_element(
      readings, {}, [&](const Reading& reading) { return likelihood(reading, text); });
  for (const Reading& other : readings) {
    if (&other != &*best && !other.fault && !other.cases.empty())
      best->rivals.push_back(other.kind);
  }
  return std::move(*best);
}

}  // namespace statewave
