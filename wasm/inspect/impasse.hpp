// What a search that found no way amounts to, beyond the cells that its states are on.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

struct Impasse {
  // The cells that no state is on, but that some part of the mover has lain on. In order.
  std::vector<std::uint32_t> only_covered;
  // The puzzle's own account, where it has one.
  std::optional<Reason> reason;
};

Impasse impasse_of(const Puzzle& puzzle, const Search& search);

}  // namespace statewave
