// The methods that breadth-first search is measured against, and the survey that maps them all.
#pragma once

#include <memory>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

// Whether the puzzle has the facet that the strategy needs.
bool offers(const Puzzle& puzzle, Strategy strategy);

// For a strategy that is on offer. Breadth first is here only where moves have weights, and is then
// cheapest first.
std::unique_ptr<Method> begin_strategy(const Puzzle& puzzle, Strategy strategy,
                                       const std::vector<Key>& starts, LayerLog& log,
                                       Budget& budget);

}  // namespace statewave
