// The result of trying a move: the next state and what it costs, or the reason why not.
#pragma once

#include "core/grid.hpp"

namespace statewave {

struct Refusal {
  // A code in the catalogue. Searches make millions of refusals, so this is no Message.
  const char* code = nullptr;
  // The cell that is in the way, which may be off the board.
  Cell at = {};
  // The one number that the sentence needs, if any: a crate's height, a segment's number.
  int detail = 0;
};

template <class State>
class Move {
 public:
  // Implicit, so that a rule reads `return next;` or `return Refusal{...};`.
  Move(const State& next, int cost = 1) : next_(next), cost_(cost) {}
  Move(const Refusal& refusal) : refusal_(refusal) {}

  explicit operator bool() const { return refusal_.code == nullptr; }
  const State& operator*() const { return next_; }
  const State* operator->() const { return &next_; }
  int cost() const { return cost_; }
  const Refusal& refusal() const { return refusal_; }

 private:
  State next_{};
  int cost_ = 0;
  Refusal refusal_;
};

}  // namespace statewave
