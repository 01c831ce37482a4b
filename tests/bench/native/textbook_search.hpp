// Breadth-first search as a textbook has it: a queue and a std::set. Like the engine's searches it
// finishes the goal's layer, so that all of them count the same states.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave::bench {

struct Result {
  std::optional<Route> route;
  std::size_t states = 0;
  bool reached_budget = false;
};

inline Result textbook_search(const Puzzle& puzzle) {
  struct Entry {
    Key state;
    std::size_t parent = 0;
    int move = 0;
  };
  std::vector<Entry> queue{{puzzle.starts().front()}};
  std::set<Key> visited{puzzle.starts().front()};

  for (std::size_t head = 0; head < queue.size();) {
    const std::size_t layer_end = queue.size();
    for (std::size_t at = head; at < layer_end; ++at) {
      if (!puzzle.is_goal(queue[at].state)) continue;
      Route route;
      for (std::size_t on = at; on != 0; on = queue[on].parent)
        route.moves.push_back(queue[on].move);
      std::ranges::reverse(route.moves);
      return {route, queue.size()};
    }
    for (; head < layer_end; ++head) {
      for (int number = 0; number < std::ssize(puzzle.ways()); ++number) {
        const Move<Key> next = puzzle.move(queue[head].state, number);
        if (next && visited.insert(*next).second) queue.push_back({*next, head, number});
      }
    }
  }
  return {std::nullopt, queue.size()};
}

}  // namespace statewave::bench
