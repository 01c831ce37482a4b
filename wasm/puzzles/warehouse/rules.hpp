// The warehouse. Cross a poisoned floor to the exit by walking on crates and toppling them into
// bridges. A state is the walker's cell, the crates that still stand and the cells that fallen
// crates cover.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/space.hpp"

namespace statewave {

class Warehouse {
 public:
  // Bit row * n + col stands for a cell.
  using Mask = std::uint64_t;

  struct State {
    Cell cell;
    Mask standing = 0;
    Mask fallen = 0;

    bool operator==(const State&) const = default;
  };

  // A crate is marked by its height.
  Warehouse(Board board, Cell start, Cell exit)
      : board_(std::move(board)), start_{start}, exit_(exit) {
    for (int index = 0; index < board_.grid.size(); ++index) {
      const char mark = board_.marks[index];
      if (mark >= '2' && mark <= '4') start_.standing |= Mask{1} << index;
    }
  }

  const Board& board() const { return board_; }
  static constexpr const auto& ways() { return four_ways; }
  std::vector<State> starts() const { return {start_}; }
  Cell goal_cell() const { return exit_; }
  bool is_goal(const State& state) const { return state.cell == exit_; }

  Move<State> move(const State& state, int number) const {
    const Direction direction = directions[number];
    const Cell next = step(state.cell, direction);
    if (!board_.grid.contains(next)) return Refusal{"edge", next};
    if (next == exit_ || has(state.standing | state.fallen, next)) {
      return State{next, state.standing, state.fallen};
    }
    if (!has(state.standing, state.cell)) return Refusal{"poisoned-floor", next};
    return topple(state, direction);
  }

  Mask bit(Cell cell) const { return Mask{1} << board_.grid.index(cell); }
  bool has(Mask mask, Cell cell) const { return (mask & bit(cell)) != 0; }

 private:
  // The crate needs as many cells of bare floor as it is high, and leaves the walker on the first.
  Move<State> topple(const State& state, Direction direction) const {
    const int height = board_[state.cell] - '0';
    State after{step(state.cell, direction), state.standing & ~bit(state.cell), state.fallen};
    for (int reach = 1; reach <= height; ++reach) {
      const Cell under = step(state.cell, direction, reach);
      if (!board_.grid.contains(under)) return Refusal{"crate-hits-edge", under, height};
      if (under == exit_) return Refusal{"crate-hits-exit", under, height};
      if (has(state.standing, under)) return Refusal{"crate-hits-standing", under, height};
      if (has(state.fallen, under)) return Refusal{"crate-hits-fallen", under, height};
      after.fallen |= bit(under);
    }
    return after;
  }

  Board board_;
  State start_;
  Cell exit_;
};

}  // namespace statewave
