// The ways in which solutions get the blank wrong.
#pragma once

#include "puzzles/eight/puzzle.hpp"

namespace statewave::eight::wrong {

using State = Eight::State;

inline Move<State> rows_wrap(const Eight& /*game*/, State state, int number) {
  const auto next = Eight::move(state, number);
  const int index = Eight::grid.index(step(state.cell, directions[number]));
  const bool wraps = !next && index >= 0 && index < Eight::grid.size();
  return wraps ? State{Eight::grid.cell(index), state.order} : next;
}

inline bool blank_anywhere(const Eight& /*game*/, State state) {
  return state.order == Eight::goal.order;
}

// Whether it counts as 0 or as 9, the blank changes the parity just when its place is odd.
inline Move<State> blank_counted(const Eight& game, State state, int number) {
  const bool is_start = game.board()[state.cell] == 'x' && state == game.starts().front();
  if (is_start && (Eight::inversions(state.order) + Eight::grid.index(state.cell)) % 2 != 0) {
    return Refusal{"taken-for-unsolvable", step(state.cell, directions[number])};
  }
  return Eight::move(state, number);
}

}  // namespace statewave::eight::wrong
