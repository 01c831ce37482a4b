// Random boards and random changes to them, from a problem's palette alone. They may be invalid.
#pragma once

#include "engine/puzzle.hpp"
#include "generate/simpler.hpp"

namespace statewave {

Board random_board(const Problem& problem, Style style, Random& random);

// Paints one thing somewhere.
void mutate(const Problem& problem, Board& board, Random& random);

// The sampling of any puzzle whose palette tells all about its boards.
inline constexpr Sampling by_scattering{random_board, mutate, simplifications};

// Puts walls on the ground from which a move leads to a goal, if the puzzle has walls.
void wall_in_goals(Board& board, const Puzzle& puzzle);

// Takes any wall from under a start or a goal, unless the statement allows one there.
void open_ends(Board& board, const Problem& problem);

}  // namespace statewave
