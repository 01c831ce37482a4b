// A rectangle of marks from anywhere: as rows, spaced or in a list, with or without a size line.
// Reading it says nothing of what the marks mean.
#pragma once

#include "core/notation.hpp"
#include "text/scanner.hpp"

namespace statewave {

// A line with more is a row, and no size or coordinates.
inline constexpr int most_numbers_in_line = 7;

// Throws InvalidText.
Notation read_rectangle(Scanner& input, int most_side);

}  // namespace statewave
