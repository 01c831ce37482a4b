// The one list of puzzles. Where a text fits several equally well, the earlier is taken.
#pragma once

#include <variant>

#include "puzzles/bloxorz.hpp"
#include "puzzles/eight.hpp"
#include "puzzles/escape_sets.hpp"
#include "puzzles/holedox.hpp"
#include "puzzles/labyrinth.hpp"
#include "puzzles/snake_sets.hpp"
#include "puzzles/warehouse_sets.hpp"

namespace statewave {

template <Rules... R>
using PointerToOneOf = std::variant<const R*...>;

using AnyRules = PointerToOneOf<Warehouse, Snake, Labyrinth, Bloxorz, Escape, Holedox, Eight>;

}  // namespace statewave
