// Changes to a board as a whole, which keep it in the form that its judge sends.
#pragma once

#include "edit/edit.hpp"
#include "engine/problem.hpp"

namespace statewave {

// Does nothing where the judge's boards have no border.
void draw_border(Board& board, const Judge& judge);
bool lacks_border(const Problem& problem, const Board& board);

// Ground inside the judge's border.
Board cleared(const Problem& problem, Board board);

// A cleared board of a size that is handy to draw on.
Board blank_board(const Problem& problem);

// Grows or shrinks at the bottom, the right and the last level. A side that is all border stays so.
Board resized(const Problem& problem, const Board& board, Grid grid, int levels);

// The editing of any puzzle whose palette tells all about its boards.
inline constexpr Editing by_painting{
    .paint = paint, .blank = blank_board, .cleared = cleared, .resized = resized};

}  // namespace statewave
