// Pushing a box. Bring it to its target in the fewest pushes, and among those in the fewest moves.
// A state is your cell and the box's. A push costs 1, and a walk nothing.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"
#include "core/way.hpp"

namespace statewave {

class Box {
 public:
  struct State {
    Cell cell;
    Cell box;

    bool operator==(const State&) const = default;
  };

  Box(Board board, State start, Cell target)
      : board_(std::move(board)), start_(start), target_(target) {}

  const Board& board() const { return board_; }
  static constexpr const auto& ways() { return compass; }
  std::vector<State> starts() const { return {start_}; }
  bool is_goal(const State& state) const { return state.box == target_; }
  static Weights weights() { return Weights::then_steps; }

  Move<State> move(const State& state, int number) const {
    const Cell next = state.cell + compass[number].offset;
    if (!board_.grid.contains(next)) return Refusal{"edge", next};
    if (board_[next] == '#') return Refusal{"wall", next};
    if (next != state.box) return {State{next, state.box}, 0};
    const Cell beyond = next + compass[number].offset;
    if (!board_.grid.contains(beyond) || board_[beyond] == '#')
      return Refusal{"box-blocked", beyond};
    return {State{next, beyond}, 1};
  }

 private:
  // North, south, west, east: the order in which a judge breaks ties.
  static constexpr std::array compass{four_ways[0], four_ways[2], four_ways[3], four_ways[1]};

  Board board_;
  State start_;
  Cell target_;
};

}  // namespace statewave
