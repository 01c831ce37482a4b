// An entry in a space's table of moves. A move's number is its place in that table.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/grid.hpp"

namespace statewave {

struct Way {
  // Stands for it in the text of a route.
  char letter = 0;
  // A code in the catalogue.
  std::string_view name;
  // Where it points, on a board.
  Cell offset = {};
  int levels = 0;
};

using Ways = std::span<const Way>;

// In the order of `directions`.
inline constexpr std::array four_ways{Way{'U', "up", {-1, 0}}, Way{'R', "right", {0, 1}},
                                      Way{'D', "down", {1, 0}}, Way{'L', "left", {0, -1}}};

}  // namespace statewave
