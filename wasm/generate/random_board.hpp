// Random boards and random changes to them, from a puzzle's palette alone. They may be invalid.
#pragma once

#include "engine/puzzle.hpp"
#include "generate/random.hpp"

namespace statewave {

struct Style {
  // Whether it has the judge's border, if there is one.
  bool has_border = true;
  // Whether it is one long corridor.
  bool winds = false;
};

Board random_board(const PuzzleKind& kind, Grid grid, Style style, Random& random);

// Paints one thing somewhere.
void mutate(Board& board, const PuzzleKind& kind, Random& random);

// Puts walls on the ground round a cell, if the puzzle has walls.
void wall_in(Board& board, Palette palette, Cell cell);

// Takes a wall off a goal that lies in the corner, where no statement allows one.
void free_corner(Board& board, Palette palette);

}  // namespace statewave
