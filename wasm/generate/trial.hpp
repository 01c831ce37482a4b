// Trying a board out: whether it is a fair test, and what its search finds.
#pragma once

#include <climits>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

// Null unless the board is valid and within the judge's limits. Boards on which statements
// are silent, such as one that starts on its goal, would fail solutions that the judge accepts.
std::shared_ptr<Puzzle> fair_case(const Problem& problem, const Board& board);

struct Trial {
  static constexpr int never = INT_MAX;

  // Whether the search came to its end. If not, the rest says how far it got.
  bool finished = false;
  std::optional<Route> route;
  // Whether there is a route or, with no goal, whether the judge's answer is other than "no way".
  bool has_answer = false;
  int layers = 0;
  std::uint64_t states = 0;
  // For each cell, the layer that first reached it.
  std::vector<int> arrivals = {};

  int steps_or(int no_way) const { return route ? route->steps() : no_way; }
};

// Stops after the layer that passes `most_states`. Whole layers are the same by any method of
// search, so making a search faster changes no seed's cases.
Trial try_out(const Puzzle& puzzle, std::uint32_t most_states, Budget& budget);

// Whether the case has the way that its judge promises, if any. The trial must have finished.
bool keeps_promise(const Puzzle& puzzle, const Trial& trial);

}  // namespace statewave
