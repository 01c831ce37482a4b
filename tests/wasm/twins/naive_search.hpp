// Breadth-first search over a twin, with nothing clever in it.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "twins/twin.hpp"

namespace twins {

// Up to and including the first layer that holds a goal, or the last that is not empty.
inline std::vector<std::set<State>> layers_from(const Twin& twin,
                                                const std::vector<State>& starts) {
  std::vector<std::set<State>> layers;
  std::set<State> visited(starts.begin(), starts.end());
  for (std::set<State> layer = visited; !layer.empty();) {
    layers.push_back(layer);
    if (std::ranges::any_of(layer, [&](const State& state) { return twin.is_goal(state); })) break;
    layer.clear();
    for (const State& state : layers.back()) {
      for (const char move : twin.letters()) {
        const auto next = twin.move(state, move);
        if (next && visited.insert(*next).second) layer.insert(*next);
      }
    }
  }
  return layers;
}

// The same states in the order of a queue, each with the route by which it was pushed.
inline std::vector<std::pair<State, std::string>> first_routes(const Twin& twin) {
  const auto layers = layers_from(twin, twin.starts());
  std::vector<std::pair<State, std::string>> queue;
  for (const State& start : twin.starts()) {
    queue.emplace_back(start, queue.empty() ? "" : std::to_string(queue.size()) + ':');
  }
  std::set<State> visited = layers.front();
  for (std::size_t head = 0; !layers.back().contains(queue[head].first); ++head) {
    const auto [state, route] = queue[head];
    for (const char move : twin.letters()) {
      const auto next = twin.move(state, move);
      if (next && visited.insert(*next).second) queue.emplace_back(*next, route + move);
    }
  }
  return queue;
}

}  // namespace twins
