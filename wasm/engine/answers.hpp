// The forms that judges' answers share.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

// The steps, or -1.
std::string steps_or_minus_one(const Puzzle& puzzle, const Outcome& outcome);

// A line for each cell of the route: its row and column, from 0, between those three texts.
// Nothing where there is no way.
std::string route_as_cells(const Puzzle& puzzle, const Outcome& outcome, std::string_view before,
                           std::string_view between, std::string_view after);

// The route's cost, where moves have weights.
std::string cost_or(const Puzzle& puzzle, const Outcome& outcome, std::string_view no_way);

// The signs of a route's moves or, where moves have none, the labels of its states.
std::vector<std::string> names_along(const Puzzle& puzzle, const Route& route);
// The route that such names make, as far as they make one.
Route route_named(const Puzzle& puzzle, std::span<const std::string> names);

std::string joined(std::span<const std::string> texts, std::string_view between);

// The steps to each cell, or -1.
std::vector<int> distances_of(const Puzzle& puzzle);

// A line for each row, with the steps to each of its cells or -1. The numbers are padded on the
// right to `width` or, where that is 0, parted by a space.
std::string table_of_distances(const Puzzle& puzzle, int width);

}  // namespace statewave
