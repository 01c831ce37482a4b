// Arrows. Leaving a cell by its arrow is free, and by any other side costs 1. Go from the top left
// to the bottom right for the least cost. A state is a cell.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"
#include "core/way.hpp"

namespace statewave {

class Arrows {
 public:
  struct State {
    Cell cell;

    bool operator==(const State&) const = default;
  };

  explicit Arrows(Board board) : board_(std::move(board)) {}

  const Board& board() const { return board_; }
  static constexpr const auto& ways() { return four_ways; }
  static std::vector<State> starts() { return {{}}; }
  Cell goal_cell() const { return board_.grid.cell(board_.grid.size() - 1); }
  bool is_goal(const State& state) const { return state.cell == goal_cell(); }
  static constexpr Weights weights() { return Weights::zero_one; }

  Move<State> move(const State& state, int number) const {
    // The marks for up, right, down and left.
    constexpr std::string_view arrows = "4132";
    const Cell next = step(state.cell, directions[number]);
    if (!board_.grid.contains(next)) return Refusal{"edge", next};
    return {State{next}, board_[state.cell] == arrows[number] ? 0 : 1};
  }

 private:
  Board board_;
};

}  // namespace statewave
