// A state as the page shows it: its key as text, to ask about it by, and its pieces, to draw.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

struct StateView {
  std::string key;
  Cell cell;
  int layer = 0;
  bool goal = false;
  std::vector<Piece> pieces;
  // Empty where it is known by its cell.
  std::string label = {};
};

inline StateView view_of(const Puzzle& puzzle, const Reached& state) {
  return {puzzle.layout().write(state.key),
          puzzle.cell_of(state.key),
          state.layer,
          puzzle.is_goal(state.key),
          puzzle.space().pieces(state.key),
          puzzle.space().label(state.key)};
}

// Up to `count` states along a route, beginning with the one after `first` moves. Each one's
// layer is what the route has cost so far.
inline std::vector<StateView> views_along(const Puzzle& puzzle, Route route, std::size_t first,
                                          std::size_t count) {
  route.moves.resize(std::min(route.moves.size(), first + std::min(count, route.moves.size())));
  std::vector<StateView> views;
  std::size_t moves = 0;
  puzzle.walk(route, [&](const Key& state, std::int64_t cost) {
    if (moves++ >= first && views.size() < count)
      views.push_back(view_of(puzzle, {state, static_cast<int>(cost)}));
  });
  return views;
}

// The index of the cell that each state along a route is on.
inline std::vector<std::uint32_t> cells_along(const Puzzle& puzzle, const Route& route) {
  std::vector<std::uint32_t> cells;
  puzzle.walk(route, [&](const Key& state, std::int64_t /*cost*/) { cells.push_back(state.cell); });
  return cells;
}

}  // namespace statewave
