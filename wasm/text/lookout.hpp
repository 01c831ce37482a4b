// Looks for cases in text that is not meant as input: outputs, notes, a statement. Whatever a title
// says of such text, only a puzzle's own reader can tell that no case is lost with it.
#pragma once

#include <string_view>
#include <vector>

#include "text/reader.hpp"

namespace statewave {

struct Sighting {
  Span span;
  // Whether it reads as a case. Otherwise it only begins like one.
  bool is_whole = false;
  // Whether it is whole, not solved already, and no part of a sentence or of a longer list.
  bool stands_apart = false;
};

// In order, and in linear time: a text that is too long or too odd to search to its end has a last
// sighting, not whole, where the search stopped.
std::vector<Sighting> look_for(const PuzzleKind& kind, std::string_view text);

// The same for the puzzle whose cases cover most of the text.
std::vector<Sighting> look_for_any(std::string_view text);

}  // namespace statewave
