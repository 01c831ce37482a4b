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
    Direction move = Direction::up;
  };
  std::vector<Entry> queue{{puzzle.start()}};
  std::set<Key> visited{puzzle.start()};

  for (std::size_t head = 0; head < queue.size();) {
    const std::size_t layer_end = queue.size();
    for (std::size_t at = head; at < layer_end; ++at) {
      if (!puzzle.is_goal(queue[at].state)) continue;
      Route route;
      for (std::size_t on = at; on != 0; on = queue[on].parent) route += letter_of(queue[on].move);
      std::ranges::reverse(route);
      return {route, queue.size()};
    }
    for (; head < layer_end; ++head) {
      for (const Direction direction : directions) {
        const Move<Key> next = puzzle.move(queue[head].state, direction);
        if (next && visited.insert(*next).second) queue.push_back({*next, head, direction});
      }
    }
  }
  return {std::nullopt, queue.size()};
}

}  // namespace statewave::bench
