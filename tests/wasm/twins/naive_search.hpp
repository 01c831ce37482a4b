// Breadth-first search over a twin, with nothing clever in it.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "twins/twin.hpp"

namespace twins {

// A layer for each cost. A goal is not expanded.
inline std::vector<std::set<State>> layers_by_cost(const Twin& twin,
                                                   const std::vector<State>& starts) {
  std::vector<std::set<State>> layers;
  std::set<State> settled;
  std::multimap<int, State> waiting;
  for (const State& start : starts) waiting.emplace(0, start);
  for (bool is_solved = false; !waiting.empty();) {
    const auto [cost, state] = *waiting.begin();
    waiting.erase(waiting.begin());
    if (is_solved && cost >= std::ssize(layers)) break;
    if (!settled.insert(state).second) continue;
    layers.resize(cost + 1);
    layers.back().insert(state);
    is_solved = is_solved || twin.is_goal(state);
    for (const char move : twin.is_goal(state) ? "" : twin.moves_from(state)) {
      if (const auto next = twin.move(state, move))
        waiting.emplace(cost + twin.cost(state, move), *next);
    }
  }
  return layers;
}

// Up to and including the first layer that holds a goal, or the last that is not empty.
inline std::vector<std::set<State>> layers_from(const Twin& twin,
                                                const std::vector<State>& starts) {
  if (twin.is_weighted()) return layers_by_cost(twin, starts);
  std::vector<std::set<State>> layers;
  std::set<State> visited(starts.begin(), starts.end());
  for (std::set<State> layer = visited; !layer.empty();) {
    layers.push_back(layer);
    if (std::ranges::any_of(layer, [&](const State& state) { return twin.is_goal(state); })) break;
    layer.clear();
    for (const State& state : layers.back()) {
      for (const char move : twin.moves_from(state)) {
        const auto next = twin.move_after(static_cast<int>(layers.size()) - 1, state, move);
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
  int made = 0;
  for (std::size_t head = 0; !layers.back().contains(queue[head].first); ++head) {
    const auto [state, route] = queue[head];
    if (!layers[made].contains(state)) ++made;
    for (const char move : twin.moves_from(state)) {
      const auto next = twin.move_after(made, state, move);
      if (next && visited.insert(*next).second) queue.emplace_back(*next, route + twin.token(move));
    }
  }
  return queue;
}

}  // namespace twins
