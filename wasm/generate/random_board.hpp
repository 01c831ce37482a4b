// Random boards and random changes to them, from a puzzle's palette alone. They may be invalid.
#pragma once

#include "engine/puzzle.hpp"
#include "generate/random.hpp"

namespace statewave {

Board random_board(const PuzzleKind& kind, Grid grid, Random& random);

// Paints one thing somewhere.
void mutate(Board& board, const PuzzleKind& kind, Random& random);

// Puts walls on the ground round a cell, if the puzzle has walls.
void wall_in(Board& board, Palette palette, Cell cell);

// Gives the board what all its judge's boards have: a border, and no wall on a goal in the corner.
void frame(Board& board, const PuzzleKind& kind);

}  // namespace statewave
