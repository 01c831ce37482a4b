// Looks for cases in text that is not meant as input: outputs, notes, a statement. Whatever a title
// says of such text, only a problem's own reader can tell that no case is lost with it.
#pragma once

#include <string_view>
#include <vector>

#include "reading/reader.hpp"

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
std::vector<Sighting> look_for(const Problem& problem, std::string_view text);

// The same for the problem whose cases cover most of the text, of those that have precedence.
// Some of the others would take nearly any numbers for a case.
std::vector<Sighting> look_for_any(std::string_view text);

}  // namespace statewave
