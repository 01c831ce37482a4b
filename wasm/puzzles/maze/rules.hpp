// A maze. Walk from any start to any goal, round the walls. A state is a cell and nothing more, so
// each cell is visited once. Mazes differ only in their table of moves: four, eight, a knight's, or
// six in three dimensions.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/space.hpp"

namespace statewave {

class Maze {
 public:
  struct State {
    Cell cell;

    bool operator==(const State&) const = default;
  };

  Maze(Board board, Ways ways, char wall, const std::vector<Cell>& starts,
       const std::vector<Cell>& goals)
      : board_(std::move(board)), ways_(ways), wall_(wall) {
    for (const Cell start : starts) starts_.push_back({start});
    for (const Cell goal : goals) {
      if (!is_wall(goal)) goals_.push_back(board_.grid.index(goal));
    }
    std::ranges::sort(goals_);
  }

  const Board& board() const { return board_; }
  Ways ways() const { return ways_; }
  std::vector<State> starts() const { return starts_; }
  bool is_goal(const State& state) const {
    return std::ranges::binary_search(goals_, board_.grid.index(state.cell));
  }
  char wall() const { return wall_; }
  bool is_wall(Cell cell) const { return board_[cell] == wall_; }

  // Only the cell that a move lands on must be free: a knight jumps over walls, and a diagonal
  // step slips between two.
  Move<State> move(const State& state, int number) const {
    if (is_wall(state.cell)) return Refusal{"start-on-wall", state.cell};
    return arrive(state.cell, ways_[number]);
  }

  [[gnu::always_inline]] Move<State> arrive(Cell from, const Way& way) const {
    Cell next = from + way.offset;
    if (way.levels != 0) {
      const int level = board_.levels.level_of(from) + way.levels;
      if (!board_.levels.has(level)) return Refusal{"no-such-level", from};
      next = board_.levels.on_sheet(level, board_.levels.within(from));
    }
    if (!board_.has(next)) return Refusal{"edge", next};
    if (is_wall(next)) return Refusal{"wall", next};
    return State{next};
  }

 private:
  Board board_;
  Ways ways_;
  char wall_;
  std::vector<State> starts_;
  std::vector<int> goals_;
};

}  // namespace statewave
