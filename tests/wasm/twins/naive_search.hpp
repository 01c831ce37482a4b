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
inline std::vector<std::set<State>> layers_from(const Twin& twin, const State& start) {
  std::vector<std::set<State>> layers;
  std::set<State> visited{start};
  for (std::set<State> layer{start}; !layer.empty();) {
    layers.push_back(layer);
    if (std::ranges::any_of(layer, [&](const State& state) { return twin.is_goal(state); })) break;
    layer.clear();
    for (const State& state : layers.back()) {
      for (const char move : std::string_view("URDL")) {
        const auto next = twin.move(state, move);
        if (next && visited.insert(*next).second) layer.insert(*next);
      }
    }
  }
  return layers;
}

// The same states in the order of a queue, each with the route by which it was pushed.
inline std::vector<std::pair<State, std::string>> first_routes(const Twin& twin,
                                                               const State& start) {
  const std::size_t layers = layers_from(twin, start).size();
  std::vector<std::pair<State, std::string>> queue{{start, ""}};
  std::set<State> visited{start};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [state, route] = queue[head];
    if (route.size() + 1 == layers) break;
    for (const char move : std::string_view("URDL")) {
      const auto next = twin.move(state, move);
      if (next && visited.insert(*next).second) queue.emplace_back(*next, route + move);
    }
  }
  return queue;
}

}  // namespace twins
