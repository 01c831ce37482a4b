// An entry in a space's table of moves. A move's number is its place in that table.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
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
  // What is shown for a move that points nowhere, such as "×2".
  std::string_view sign = {};
};

// A move of one state. A space whose states have moves of their own, such as a graph's links, has
// an empty table, and such a move has a title in place of a letter.
struct NamedWay : Way {
  int number = 0;
  std::string title = {};

  // In the text of a route.
  std::string token() const {
    return letter != 0 ? std::string(1, letter) : std::to_string(number) + '.';
  }
};

// How the moves' costs are to be minimised.
enum class Weights : std::uint8_t {
  equal,  // they are not: a route's cost is its steps
  zero_one,
  any,
  then_steps,  // and among the cheapest routes, the steps
};

using Ways = std::span<const Way>;

// In the order of `directions`.
inline constexpr std::array four_ways{Way{'U', "up", {-1, 0}}, Way{'R', "right", {0, 1}},
                                      Way{'D', "down", {1, 0}}, Way{'L', "left", {0, -1}}};

}  // namespace statewave
