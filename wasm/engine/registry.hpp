// Every puzzle that the product knows.
#pragma once

#include <span>
#include <string_view>

#include "engine/puzzle.hpp"

namespace statewave {

std::span<const PuzzleKind* const> puzzle_kinds();

// Null where no puzzle has that id.
const PuzzleKind* find_kind(std::string_view id);

}  // namespace statewave
