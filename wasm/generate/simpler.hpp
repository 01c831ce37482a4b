// Ways to make a board simpler, from its problem's palette alone: cutting lines out of it, clearing
// blocks of it, and shortening or moving single things.
#pragma once

#include <vector>

#include "engine/problem.hpp"

namespace statewave {

std::vector<Change> simplifications(const Problem& problem, const Board& board);

}  // namespace statewave
