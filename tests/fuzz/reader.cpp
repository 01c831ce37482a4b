// Reads each text on standard input in every way, and aborts where a promise is broken. A text is
// its length, a line feed and its bytes. A dot is printed for each that passes.
#include "reading/reader.hpp"

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "puzzles/registry.hpp"
#include "reading/detection.hpp"
#include "reading/lookout.hpp"

namespace statewave {
namespace {

void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::cerr << "Broken promise: " << promise << '\n';
  std::abort();
}

void require_next(Span span, std::size_t& last_end, std::string_view text) {
  require(last_end <= span.begin && span.begin < span.end && span.end <= text.size(),
          "spans come in order, within the text");
  last_end = span.end;
}

std::string_view text_of(Span span, std::string_view text) {
  return text.substr(span.begin, span.end - span.begin);
}

bool reads_as(const Problem& problem, std::string_view text, const Board& board) {
  const Reading reading = read_as(problem, text);
  return reading.cases.size() == 1 && !reading.fault && reading.cases[0].board == board;
}

void check(const Reading& reading, std::string_view text) {
  const Problem& problem = *reading.problem;
  std::size_t last_end = 0;
  for (const auto& [board, span] : reading.cases) {
    require_next(span, last_end, text);
    require(reads_as(problem, text_of(span, text), board), "a span holds its case");
    require(reads_as(problem, problem.write(board), board), "a case reads as it is written");
  }
  if (reading.draft) {
    require_next(reading.draft->span, last_end, text);
    scene_of(reading.draft->board, problem.palette);
  }
  if (reading.fault) {
    require(reading.fault->offset <= text.size(), "a fault lies within the text");
  } else {
    require(text.find_first_not_of("0 \n", last_end) == std::string_view::npos,
            "only a terminator follows the last case");
  }
}

void check(const std::vector<Sighting>& sightings, const Problem& problem, std::string_view text) {
  std::size_t last_end = 0;
  for (const Sighting& each : sightings) {
    require_next(each.span, last_end, text);
    if (!each.is_whole) continue;
    const Reading reading = read_as(problem, text_of(each.span, text));
    require(reading.reach == each.span.end - each.span.begin,
            "a whole sighting is read to its end");
  }
}

void try_text(std::string_view text) {
  check(read_any(text), text);
  for (const Problem* problem : problems()) {
    check(read_as(*problem, text), text);
    check(look_for(*problem, text), *problem, text);
  }
}

}  // namespace
}  // namespace statewave

int main() {
  for (std::size_t length = 0; std::cin >> length && std::cin.ignore();) {
    // With no byte to spare, unlike a string, so that ASan sees any read past the end.
    std::vector<char> text(length);
    std::cin.read(text.data(), static_cast<std::streamsize>(length));
    statewave::try_text({text.data(), length});
    std::cout << '.' << std::flush;
  }
}
