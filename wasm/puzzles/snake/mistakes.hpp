// The ways in which solutions get the snake's body wrong.
#pragma once

#include <string_view>

#include "puzzles/snake/puzzle.hpp"

namespace statewave::snake::wrong {

using State = Snake::State;

// The right move, but through any segment from that one on.
inline Move<State> through(int first_segment, const Snake& snake, State state, int number) {
  const auto next = snake.move(state, number);
  const bool hits_body = !next && std::string_view(next.refusal().code) == "head-hits-segment";
  if (!hits_body || next.refusal().detail < first_segment) return next;
  return State{next.refusal().at, snake.slide(state.links, directions[number])};
}

inline Move<State> body_ignored(const Snake& snake, State state, int number) {
  return through(2, snake, state, number);
}

inline Move<State> tail_leaves(const Snake& snake, State state, int number) {
  return through(snake.length(), snake, state, number);
}

inline Move<State> tail_blocks(const Snake& snake, State state, int number) {
  const auto next = snake.move(state, number);
  const bool hits_tail = next && next->cell == Snake::cell_of(state, snake.length());
  return hits_tail ? Refusal{"head-hits-segment", next->cell, snake.length()} : next;
}

}  // namespace statewave::snake::wrong
