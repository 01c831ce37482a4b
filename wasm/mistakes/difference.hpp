// Where a mistaken search first parts from the right one, and the move that is to blame.
#pragma once

#include <cstdint>
#include <optional>

#include "inspect/state_view.hpp"

namespace statewave {

enum class Cause : std::uint8_t {
  dropped,   // `right` is new, but was taken for `wrong`
  repeated,  // `wrong` is pushed although `right`, the same state, was pushed before
  allowed,   // the move leads to `wrong`, but should meet `refusal`
  refused,   // the move meets `refusal`, but should lead to `right`
  altered,   // the move leads to `wrong`, but should lead to `right`
  goal,      // the two disagree on whether `from` is a goal
  dearer,    // the move is the best way to `right`, but `wrong`, the same state, keeps a worse one
};

struct Difference {
  Cause cause = Cause::goal;
  int layer = 0;
  // The move: a state of the layer before, and its entry in the table of moves.
  StateView from;
  std::optional<NamedWay> way = std::nullopt;
  std::optional<StateView> right = std::nullopt;
  std::optional<StateView> wrong = std::nullopt;
  std::optional<Refusal> refusal = std::nullopt;
};

// A search, with the puzzle whose rules it follows.
struct Run {
  const Puzzle& puzzle;
  const Search& search;
};

// Where moves have weights it finds nothing, since a mistake's layers need not be costs.
// The first of the layers from `first` to `last` that the runs do not agree on. They must agree on
// those before, and each must have finished these, or found that they are empty.
std::optional<Difference> first_difference(Run right, Run wrong, int first, int last);

// For runs that have ended: the first wrong move of the mistaken run's route or, where it has none,
// the first move of the right route that the mistake loses. Nothing where both routes are as good.
std::optional<Difference> costly_difference(Run right, Run wrong);

}  // namespace statewave
