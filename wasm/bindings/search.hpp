// What JavaScript holds as a Search.
#pragma once

#include <memory>

#include "engine/puzzle.hpp"

namespace statewave::js {

// The one budget that all searches in this instance of the engine share.
Budget& budget();

// As large again, for the survey alone, so that to look at the map changes no search's result.
Budget& survey_budget();

// A search with its puzzle, so that the two handles may be deleted in either order.
struct SearchHandle {
  std::shared_ptr<Puzzle> puzzle;
  std::unique_ptr<Search> search;
};

}  // namespace statewave::js
