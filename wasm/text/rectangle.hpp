// A rectangle of marks from anywhere: as rows, spaced or in a list, with or without a size line.
// Reading it says nothing of what the marks mean.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/notation.hpp"
#include "text/scanner.hpp"

namespace statewave {

// Throws InvalidText.
Notation read_rectangle(Scanner& input, int most_side);

// Other cells, in the same layout.
std::string write_rectangle(const Notation& like, Grid grid,
                            const std::vector<std::string_view>& cells);

// Whether it was likely meant as a board, since any few words or numbers can make a rectangle.
bool is_plausible(const Notation& notation);

}  // namespace statewave
