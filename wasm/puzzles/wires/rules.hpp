// Wires. Each square holds one along a diagonal, and turning it costs 1. Join the top left corner
// to the bottom right. A state is a corner, not a square, and every move is along a diagonal.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"
#include "core/way.hpp"

namespace statewave {

class Wires {
 public:
  struct State {
    Cell cell;

    bool operator==(const State&) const = default;
  };

  // A corner holds the wire of the square to its lower right.
  explicit Wires(Board corners) : corners_(std::move(corners)) {}

  const Board& board() const { return corners_; }
  static constexpr const auto& ways() { return diagonals; }
  static std::vector<State> starts() { return {{}}; }
  Cell goal_cell() const { return corners_.grid.cell(corners_.grid.size() - 1); }
  bool is_goal(const State& state) const { return state.cell == goal_cell(); }
  static constexpr Weights weights() { return Weights::zero_one; }

  Move<State> move(const State& state, int number) const {
    const Cell offset = diagonals[number].offset;
    const Cell next = state.cell + offset;
    if (!corners_.grid.contains(next)) return Refusal{"edge", next};
    const Cell square{std::min(state.cell.row, next.row), std::min(state.cell.col, next.col)};
    return {State{next}, corners_[square] == wire_along(offset) ? 0 : 1};
  }

  static char wire_along(Cell offset) { return offset.row == offset.col ? '\\' : '/'; }

 private:
  static constexpr std::array diagonals{
      Way{'E', "up-right", {-1, 1}}, Way{'C', "down-right", {1, 1}}, Way{'Z', "down-left", {1, -1}},
      Way{'Q', "up-left", {-1, -1}}};

  Board corners_;
};

}  // namespace statewave
