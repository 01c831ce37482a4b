// The other shapes and goals that sliding tiles come in.
#pragma once

#include "puzzles/eight/rules.hpp"

namespace statewave {

// 1 2 3 over 8 0 4 over 7 6 5.
using Ring = Tiles<3, 4, 045637210>;
// 1 2 3 over 4 5 0.
using Five = Tiles<2, 5, 043210>;

}  // namespace statewave
