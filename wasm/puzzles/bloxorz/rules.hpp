// Bloxorz. Roll a 1×1×2 block until it stands on the goal. A state is the block's top left cell and
// one of three poses.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/space.hpp"

namespace statewave {

class Bloxorz {
 public:
  enum class Pose : std::uint8_t { upright, in_row, in_column };

  struct State {
    Cell cell;
    Pose pose = Pose::upright;

    bool operator==(const State&) const = default;
  };

  static constexpr char hole = '#';
  static constexpr char fragile = 'E';

  Bloxorz(Board board, State start, Cell goal)
      : board_(std::move(board)), start_(start), goal_(goal) {}

  const Board& board() const { return board_; }
  static constexpr const auto& ways() { return four_ways; }
  std::vector<State> starts() const { return {start_}; }
  Cell goal_cell() const { return goal_; }
  bool is_goal(const State& state) const {
    return state.cell == goal_ && state.pose == Pose::upright;
  }

  Move<State> move(const State& state, int number) const {
    const State next = rolled(state, directions[number]);
    const Cell end = far_end(next);
    if (!board_.grid.contains(next.cell)) return Refusal{"block-off-board", next.cell};
    if (!board_.grid.contains(end)) return Refusal{"block-off-board", end};
    if (board_[next.cell] == hole) return Refusal{"block-on-hole", next.cell};
    if (board_[end] == hole) return Refusal{"block-on-hole", end};
    if (next.pose == Pose::upright && board_[end] == fragile)
      return Refusal{"block-on-fragile", end};
    return next;
  }

  // The block's bottom right cell.
  static Cell far_end(const State& state) {
    return {state.cell.row + (state.pose == Pose::in_column ? 1 : 0),
            state.cell.col + (state.pose == Pose::in_row ? 1 : 0)};
  }

  // The cell is the block's top left one, so rolling up or left differs from rolling back.
  static State rolled(const State& state, Direction direction) {
    const bool sideways = direction == Direction::left || direction == Direction::right;
    const bool to_origin = direction == Direction::left || direction == Direction::up;
    const Pose lengthwise = sideways ? Pose::in_row : Pose::in_column;
    if (state.pose == Pose::upright) {
      return {step(state.cell, direction, to_origin ? 2 : 1), lengthwise};
    }
    if (state.pose == lengthwise) {
      return {step(state.cell, direction, to_origin ? 1 : 2), Pose::upright};
    }
    return {step(state.cell, direction), state.pose};
  }

 private:
  Board board_;
  State start_;
  Cell goal_;
};

}  // namespace statewave
