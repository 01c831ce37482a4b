// The forms that judges' answers share.
#pragma once

#include <string>
#include <string_view>

#include "engine/puzzle.hpp"

namespace statewave {

// The steps, or -1.
std::string steps_or_minus_one(const Puzzle& puzzle, const Outcome& outcome);

// A line for each cell of the route: its row and column, from 0, between those three texts.
// Nothing where there is no way.
std::string route_as_cells(const Puzzle& puzzle, const Outcome& outcome, std::string_view before,
                           std::string_view between, std::string_view after);

// A line for each row, with the steps to each of its cells or -1. The numbers are padded on the
// right to `width` or, where that is 0, parted by a space.
std::string table_of_distances(const Puzzle& puzzle, int width);

}  // namespace statewave
