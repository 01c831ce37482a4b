// Changes to a board as a whole, which keep it in the form that its judge sends.
#pragma once

#include "core/board.hpp"
#include "core/judge.hpp"
#include "core/palette.hpp"

namespace statewave {

// Does nothing where the judge's boards have no border.
void draw_border(Board& board, const Judge& judge);

// Ground inside the judge's border. Marks that are only ever shuffled are put in order.
Board cleared(Board board, Palette palette, const Judge& judge);

// A cleared board of a size that is handy to draw on.
Board blank_board(Palette palette, const Judge& judge);

// Grows or shrinks at the bottom and the right. A side that is all border stays so.
Board resized(const Board& board, Palette palette, const Judge& judge, Grid grid);

}  // namespace statewave
