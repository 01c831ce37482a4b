// The ways in which solutions get keys, doors and the limit wrong.
#pragma once

#include <climits>
#include <string>
#include <string_view>

#include "puzzles/escape/puzzle.hpp"

namespace statewave::escape::wrong {

using State = Escape::State;

inline Board limit_allowed(const Problem& problem, Board board) {
  int& limit = board.numbers.at(std::string(problem.judge.step_limit));
  if (limit < INT_MAX) ++limit;
  return board;
}

inline Move<State> key_toggled(const Escape& game, State state, int number) {
  const auto next = game.move(state, number);
  if (!next) return next;
  return State{next->cell, state.keys ^ Escape::given_by(game.board()[next->cell])};
}

inline Move<State> start_blocks(const Escape& game, State state, int number) {
  const auto next = game.move(state, number);
  return next && game.board()[next->cell] == '@' ? Refusal{"taken-for-wall", next->cell} : next;
}

inline Move<State> doors_ignored(const Escape& game, State state, int number) {
  const auto next = game.move(state, number);
  const bool is_locked = !next && std::string_view(next.refusal().code) == "door-locked";
  return is_locked ? State{next.refusal().at, state.keys} : next;
}

}  // namespace statewave::escape::wrong
