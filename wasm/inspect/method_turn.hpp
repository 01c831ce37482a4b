// The last turn that a method other than breadth first has taken, for stepping through its loop.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "inspect/moves.hpp"

namespace statewave {

// A state's layer here is its distance from the end that reached it.
struct Entrant {
  StateView state;
  std::uint32_t position = 0;
  std::optional<int> estimate;
  bool is_from_goal = false;
};

struct MethodTurn {
  // From 1.
  std::uint32_t number = 0;
  Entrant taken;
  std::uint32_t pushed_before = 0;
  std::vector<MoveView> moves;
  // Of the states that wait after it: how many there are, the first few and, of a weighted
  // search, the last few.
  std::uint32_t waiting = 0;
  std::vector<Entrant> front;
  std::vector<Entrant> back;
};

// Nothing before the first turn, or for another kind of search.
std::optional<MethodTurn> last_turn_of(const Puzzle& puzzle, const Search& search,
                                       std::uint32_t most_shown);

}  // namespace statewave
