// What becomes of a state's moves, for explaining a search.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "inspect/state_view.hpp"

namespace statewave {

// A node of a graph may have a hundred thousand, each of which takes a search of the queue.
inline constexpr int most_moves_shown = 200;

// Exactly one of `next` and `refusal` is present.
struct MoveView {
  NamedWay way;
  std::optional<StateView> next = std::nullopt;
  std::optional<Refusal> refusal = std::nullopt;
  int cost = 0;
  // Whether `next` is new: not met before this move, or not before the coming layer.
  bool is_new = false;
  // Where `next` is in the queue, for a search that has one.
  std::uint32_t position = 0;
};

// A move by the rules alone. What it leads to is put in the layer that the move costs, as if it
// were new.
MoveView try_move(const Puzzle& puzzle, const Reached& state, int number);

// All the moves, each next state with the layer in which the search first met it.
std::vector<MoveView> moves_of(const Puzzle& puzzle, const Search& search, const Reached& state);

// One turn of the textbook loop: a state is popped and its moves are tried.
struct Turn {
  StateView state;
  // How many states had been pushed when this one was popped.
  std::uint32_t pushed_before = 0;
  std::vector<MoveView> moves;
};

// The turn of the state at that place in the queue, once it has been popped.
std::optional<Turn> turn_at(const Puzzle& puzzle, const Queue& queue, std::uint32_t position);

}  // namespace statewave
