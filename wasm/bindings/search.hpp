// What JavaScript holds as a Search.
#pragma once

#include <memory>

#include "engine/puzzle.hpp"

namespace statewave::js {

// The one budget that all searches in this instance of the engine share.
Budget& budget();

// A search with its puzzle, so that the two handles may be deleted in either order.
struct SearchHandle {
  std::shared_ptr<Puzzle> puzzle;
  std::unique_ptr<Search> search;
};

}  // namespace statewave::js
