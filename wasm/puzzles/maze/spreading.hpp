// The first of two waves: fire, or monsters that may go anywhere. It gives each cell a deadline,
// and the walker's own search may enter a cell only before that.
#pragma once

#include <climits>
#include <string_view>
#include <vector>

#include "core/board.hpp"

namespace statewave::maze {

inline constexpr int never = INT_MAX;

// The step in which what spreads from every `source` reaches each cell. The `walls` stop it.
std::vector<int> spread_from(const Board& board, char source, std::string_view walls);

}  // namespace statewave::maze
