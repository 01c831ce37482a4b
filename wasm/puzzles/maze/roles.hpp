// What the marks of a grid from anywhere stand for: as the user has said, or else by convention.
#pragma once

#include <string>

#include "core/board.hpp"

namespace statewave::maze {

// Fills in a board that has only its notation: `#` for walls, `S` and `T` for starts and goals or
// pins of those, and `.` for the rest.
void assign_roles(Board& board, const GridSettings& settings);

// Such a board in the marks and the layout that it came in.
std::string write_as_given(const Board& board);

}  // namespace statewave::maze
