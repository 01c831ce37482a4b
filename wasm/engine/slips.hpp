// Slips that any problem's solutions can have, whatever its puzzle.
#pragma once

#include "engine/problem.hpp"

namespace statewave {

template <int by>
Outcome miscounted(Outcome outcome) {
  outcome.miscount = by;
  return outcome;
}

inline Outcome without_empty_route(Outcome outcome) {
  if (outcome.route && outcome.route->moves.empty()) outcome.route.reset();
  return outcome;
}

inline constexpr Slip needs_a_move{.name = "needs-a-move", .misreport = without_empty_route};
inline constexpr Slip links_counted{.name = "links-counted", .misreport = miscounted<-1>};

inline constexpr Slip weights_ignored{.name = "weights-ignored", .weights = Weights::equal};
inline constexpr Slip settled_when_pushed{.name = "settled-when-pushed",
                                          .settles_when_pushed = true};

}  // namespace statewave
