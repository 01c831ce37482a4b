// Keys and doors. Collect keys, open doors and reach the exit in time. A state is the cell and the
// set of keys held, so a cell is visited once for each set of keys.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/space.hpp"

namespace statewave {

class Escape {
 public:
  // Bit 0 stands for key a.
  using Keys = std::uint32_t;
  static constexpr int letters = 10;

  struct State {
    Cell cell;
    Keys keys = 0;

    bool operator==(const State&) const = default;
  };

  Escape(Board board, Cell start, Cell exit, int limit)
      : board_(std::move(board)), start_(start), exit_(exit), limit_(limit) {}

  const Board& board() const { return board_; }
  static constexpr const auto& ways() { return four_ways; }
  std::vector<State> starts() const { return {{start_}}; }
  Cell goal_cell() const { return exit_; }
  bool is_goal(const State& state) const { return state.cell == exit_; }

  Move<State> move(const State& state, int number) const {
    const Cell next = step(state.cell, directions[number]);
    if (!board_.grid.contains(next)) return Refusal{"edge", next};
    const char mark = board_[next];
    if (mark == '*') return Refusal{"wall", next};
    if ((needed_for(mark) & ~state.keys) != 0) return Refusal{"door-locked", next, mark - 'A'};
    return State{next, state.keys | given_by(mark)};
  }

  // The search ignores the limit. Only the answer looks at it.
  bool is_too_late(int steps) const { return steps >= limit_; }

  static constexpr Keys given_by(char mark) { return bit_for(mark, 'a'); }
  static constexpr Keys needed_for(char mark) { return bit_for(mark, 'A'); }

 private:
  static constexpr Keys bit_for(char mark, char first) {
    return mark >= first && mark < first + letters ? Keys{1} << (mark - first) : 0;
  }

  Board board_;
  Cell start_;
  Cell exit_;
  int limit_;
};

}  // namespace statewave
