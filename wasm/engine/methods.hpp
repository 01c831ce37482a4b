// Chooses a space's search.
#pragma once

#include <memory>
#include <vector>

#include "engine/space_of.hpp"
#include "search/plain_search.hpp"
#include "search/setwise_search.hpp"

namespace statewave {

// The rules of a space with deadlines, for a search that sets out at step 0.
template <Space P>
struct InTime : P {
  using State = typename P::State;
  using P::move;

  Move<State> move(const State& state, int number, int made) const {
    const Move<State> next = P::move(state, number);
    if (!next || made + 1 < P::deadlines()[place_of(*this, *next)]) return next;
    return Refusal{"past-deadline"};
  }
};

// The set-wise search, unless the plain one is asked for or the puzzle has no other.
template <Space P>
std::unique_ptr<Method> begin_method(const P& puzzle, const SearchPlan& plan, LayerLog& log,
                                     Budget& budget) {
  const auto starts = plan.from ? std::vector{state_of(puzzle, *plan.from)} : puzzle.starts();
  if constexpr (requires { &P::deadlines; }) {
    if (!puzzle.deadlines().empty())
      return std::make_unique<PlainSearch<InTime<P>>>(InTime<P>{puzzle}, starts, log, budget);
  }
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

template <Space P>
[[gnu::flatten]] Move<Key> quick_move(const P& puzzle, const Key& key, int number) {
  return packed(puzzle, puzzle.move(state_of(puzzle, key), number));
}

}  // namespace statewave
