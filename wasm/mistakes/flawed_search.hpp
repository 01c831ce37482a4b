// The textbook search with a mistake in its visited set or its bounds, compiled once for all
// puzzles.
#pragma once

#include <memory>

#include "engine/puzzle.hpp"

namespace statewave {

// The mistake is the puzzle's own, and the puzzle must outlive the search.
std::unique_ptr<Search> flawed_search(const Puzzle& puzzle, Budget& budget);

}  // namespace statewave
