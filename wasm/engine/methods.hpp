// Chooses a space's search.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "engine/space_of.hpp"
#include "search/deque_search.hpp"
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

template <Space P>
std::vector<typename P::State> starts_of(const P& puzzle, const SearchPlan& plan) {
  return plan.from ? std::vector{state_of(puzzle, *plan.from)} : puzzle.starts();
}

// It keeps rules that were made for it, and refers to any others.
template <class P>
[[gnu::cold]] std::unique_ptr<Method> begin_plain(P&& puzzle, const SearchPlan& plan, LayerLog& log,
                                                  Budget& budget) {
  const auto starts = starts_of(puzzle, plan);
  return std::make_unique<PlainSearch<P>>(std::forward<P>(puzzle), starts, log, budget);
}

// The set-wise search, unless the plain one is asked for or the puzzle has no other.
template <Space P>
[[gnu::cold]] std::unique_ptr<Method> begin_breadth_first(const P& puzzle, const SearchPlan& plan,
                                                          LayerLog& log, Budget& budget) {
  if constexpr (requires { &P::deadlines; }) {
    if (!puzzle.deadlines().empty()) return begin_plain(InTime<P>{puzzle}, plan, log, budget);
  }
  if constexpr (HasSetMoves<P>) {
    if (const auto starts = starts_of(puzzle, plan); !plan.plain && starts.size() == 1) {
      return std::make_unique<SetwiseSearch<P>>(puzzle, starts.front(), log, budget);
    }
  }
  // The same rules, compiled for a setting that many cases have.
  if constexpr (requires { typename P::QuickForm; }) {
    using Quick = typename P::QuickForm;
    if (Quick::can_be(puzzle)) return begin_plain(Quick(puzzle), plan, log, budget);
  }
  return begin_plain(puzzle, plan, log, budget);
}

// Null for weights that need CheapestFirst.
template <Space P>
[[gnu::cold]] std::unique_ptr<Method> begin_method(const P& puzzle, const SearchPlan& plan,
                                                   LayerLog& log, Budget& budget) {
  if constexpr (StateIsCell<P> && requires { requires P::weights() == Weights::zero_one; }) {
    const auto starts = starts_of(puzzle, plan);
    if (plan.plain || starts.size() != 1) return nullptr;
    return std::make_unique<DequeSearch<P>>(puzzle, starts.front(), log, budget);
  } else {
    if constexpr (requires { &P::weights; }) {
      if (puzzle.weights() != Weights::equal) return nullptr;
    }
    return begin_breadth_first(puzzle, plan, log, budget);
  }
}

template <Space P>
[[gnu::flatten]] Move<Key> quick_move(const P& puzzle, const Key& key, int number) {
  return packed(puzzle, puzzle.move(state_of(puzzle, key), number));
}

}  // namespace statewave
