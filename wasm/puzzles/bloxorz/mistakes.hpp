// The ways in which solutions let the block rest, or win, wrongly.
#pragma once

#include <string_view>

#include "puzzles/bloxorz/puzzle.hpp"

namespace statewave::bloxorz::wrong {

using State = Bloxorz::State;

inline Move<State> stands_on_fragile(const Bloxorz& game, State state, int number) {
  const auto next = game.move(state, number);
  const bool breaks = !next && std::string_view(next.refusal().code) == "block-on-fragile";
  return breaks ? Bloxorz::rolled(state, directions[number]) : next;
}

inline Move<State> fragile_is_hole(const Bloxorz& game, State state, int number) {
  const auto next = game.move(state, number);
  if (!next) return next;
  for (const Cell cell : {next->cell, Bloxorz::far_end(*next)}) {
    if (game.board()[cell] == Bloxorz::fragile) return Refusal{"block-on-hole", cell};
  }
  return next;
}

inline Move<State> one_end_checked(const Bloxorz& game, State state, int number) {
  const auto next = game.move(state, number);
  const State rolled = Bloxorz::rolled(state, directions[number]);
  const bool is_on_hole = !next && std::string_view(next.refusal().code) == "block-on-hole";
  return is_on_hole && next.refusal().at != rolled.cell ? rolled : next;
}

inline bool any_pose_wins(const Bloxorz& game, State state) {
  return state.cell == game.goal_cell();
}

inline bool either_end_wins(const Bloxorz& game, State state) {
  return any_pose_wins(game, state) || Bloxorz::far_end(state) == game.goal_cell();
}

}  // namespace statewave::bloxorz::wrong
