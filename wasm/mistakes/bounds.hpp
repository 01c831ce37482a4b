// Bounds tests that are off by one. A solution to any puzzle on a grid can have such a slip.
#pragma once

#include <array>

#include "core/rules.hpp"

namespace statewave {

// How many lines a mistaken test adds to each side of the board. Less than none shuts a line out.
struct Bounds {
  Slip slip;
  int before = 0;
  int below = 0;
  int right = 0;

  bool shuts_out() const { return before + below + right < 0; }
  bool admits(Grid grid, Cell cell) const;
  // The lines that are let in are ground, as an array's unused cells seldom hold a wall.
  Board widened(const Board& board, Palette palette, Sides sides) const;
};

inline constexpr std::array bounds_slips{
    Bounds{"first-line-lost", -1, 0, 0},  Bounds{"last-line-lost", 0, -1, -1},
    Bounds{"last-row-lost", 0, -1, 0},    Bounds{"last-column-lost", 0, 0, -1},
    Bounds{"line-before-first", 1, 0, 0}, Bounds{"line-after-last", 0, 1, 1},
    Bounds{"row-after-last", 0, 1, 0},    Bounds{"column-after-last", 0, 0, 1}};

// The right bounds, for any other slip.
Bounds bounds_of(Slip slip);

}  // namespace statewave
