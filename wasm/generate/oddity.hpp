// Boards that have an answer by the rules, but that the judge is not known to send.
#pragma once

#include <optional>
#include <string_view>

#include "engine/puzzle.hpp"

namespace statewave {

// The name of what is odd about this puzzle's unusual boards, if it has any.
std::optional<std::string_view> oddity_of(const PuzzleKind& kind);

bool is_unusual(const Board& board, const PuzzleKind& kind);

}  // namespace statewave
