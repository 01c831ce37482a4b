// Any few words or numbers can make a rectangle, so not every one is taken for a board.
#pragma once

#include "core/notation.hpp"

namespace statewave {

// Whether it was likely meant as a board.
bool is_plausible(const Notation& notation);

}  // namespace statewave
