// Chooses a space's search.
#pragma once

#include <memory>
#include <vector>

#include "engine/space_of.hpp"
#include "search/plain_search.hpp"
#include "search/setwise_search.hpp"

namespace statewave {

// The set-wise search, unless the plain one is asked for or the puzzle has no other.
template <Space P>
std::unique_ptr<Method> begin_method(const P& puzzle, const SearchPlan& plan, LayerLog& log,
                                     Budget& budget) {
  const auto starts = plan.from ? std::vector{state_of(puzzle, *plan.from)} : puzzle.starts();
  if constexpr (HasSetMoves<P>) {
    if (!plan.plain && starts.size() == 1) {
      return std::make_unique<SetwiseSearch<P>>(puzzle, starts.front(), log, budget);
    }
  }
  // The same rules, compiled for a setting that many cases have.
  if constexpr (requires { typename P::QuickForm; }) {
    using Quick = typename P::QuickForm;
    if (Quick::can_be(puzzle)) {
      return std::make_unique<PlainSearch<Quick>>(Quick(puzzle), starts, log, budget);
    }
  }
  return std::make_unique<PlainSearch<P>>(puzzle, starts, log, budget);
}

}  // namespace statewave
