// Every problem that the product knows.
#pragma once

#include <span>
#include <string_view>

#include "engine/puzzle.hpp"

namespace statewave {

// Where a text fits several equally well, the earlier is taken.
std::span<const Problem* const> problems();

// Null where no problem has that id.
const Problem* find_problem(std::string_view id);

// The one of them that takes any rectangle of marks.
const Problem& any_grid();

}  // namespace statewave
