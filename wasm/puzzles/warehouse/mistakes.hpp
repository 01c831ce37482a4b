// The ways in which solutions topple a crate wrongly.
#pragma once

#include <string_view>

#include "puzzles/warehouse/puzzle.hpp"

namespace statewave::warehouse::wrong {

using State = Warehouse::State;

inline bool is_refused_for(std::string_view code, const Move<State>& next) {
  return !next && next.refusal().code == code;
}

// The crate falls as it would in a warehouse whose exit is elsewhere.
inline Move<State> falls_on_exit(const Warehouse& warehouse, State state, int number) {
  const auto next = warehouse.move(state, number);
  if (!is_refused_for("crate-hits-exit", next)) return next;
  return Warehouse(warehouse.board(), state.cell, {-1, -1}).move(state, number);
}

inline Move<State> falls_on_fallen(const Warehouse& warehouse, State state, int number) {
  const auto next = warehouse.move(state, number);
  if (!is_refused_for("crate-hits-fallen", next)) return next;
  const auto onto_bare = warehouse.move({state.cell, state.standing, 0}, number);
  if (!onto_bare) return onto_bare;
  return State{onto_bare->cell, onto_bare->standing, onto_bare->fallen | state.fallen};
}

inline Move<State> old_cell_stays(const Warehouse& warehouse, State state, int number) {
  const auto next = warehouse.move(state, number);
  if (!next) return next;
  return State{next->cell, next->standing, next->fallen | (state.standing ^ next->standing)};
}

}  // namespace statewave::warehouse::wrong
