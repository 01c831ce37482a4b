// A start and the moves made from it, both by their numbers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/way.hpp"

namespace statewave {

struct Route {
  int start = 0;
  std::vector<int> moves = {};

  int steps() const { return static_cast<int>(moves.size()); }
  bool operator==(const Route&) const = default;
};

// The moves alone, each as the letter in its place.
std::string spelled(const Route& route, std::string_view letters);

// A letter for each move, after "2:" where the route begins at start 2 and not at start 0.
// With an empty table of moves, each is its number and a full stop: "0.12.3.".
std::string write_route(const Route& route, Ways ways);
// Up to the first character that is no move's letter.
Route read_route(std::string_view text, Ways ways);

}  // namespace statewave
