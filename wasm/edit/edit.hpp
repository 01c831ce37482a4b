// Changes to a board, written once for every palette. The result may be an invalid case.
#pragma once

#include <span>
#include <vector>

#include "core/board.hpp"
#include "core/palette.hpp"

namespace statewave {

// Paints a symbol along a stroke, as its mark's placement has it: over every cell, on the last, or
// as a chain from the first. A chain's stroke of one cell beside its end makes it longer. Cells off
// the board and unknown symbols are ignored.
void paint(Board& board, Palette palette, char symbol, std::span<const Cell> stroke);

// The cells of a chain, in order, up to its first missing symbol.
std::vector<Cell> chain_of(const Board& board, const Mark& mark);

// The part of a flat board whose top left corner is `corner`. What lies outside the board is
// ground.
Board reframed(const Board& board, Palette palette, Cell corner, Grid grid);

}  // namespace statewave
