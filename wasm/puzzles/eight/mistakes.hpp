// The ways in which solutions get the blank wrong.
#pragma once

#include "puzzles/eight/puzzle.hpp"

namespace statewave::eight::wrong {

using State = Eight::State;

template <class Game, class Own = typename Game::State>
Move<Own> rows_wrap(const Game& /*game*/, Own state, int number) {
  const auto next = Game::move(state, number);
  const int index = Game::grid.index(step(state.cell, directions[number]));
  const bool wraps = !next && index >= 0 && index < Game::grid.size();
  return wraps ? Own{Game::grid.cell(index), state.order} : next;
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
