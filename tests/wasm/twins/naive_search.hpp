// Breadth-first search over a twin, with nothing clever in it.
#pragma once

#include <algorithm>
#include <set>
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

}  // namespace twins
