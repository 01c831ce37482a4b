// Writes a rectangle of marks so that it reads back the same.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grid.hpp"
#include "core/notation.hpp"

namespace statewave {

// Other cells, in the layout of `like`.
std::string write_rectangle(const Notation& like, Grid grid,
                            const std::vector<std::string_view>& cells);

}  // namespace statewave
