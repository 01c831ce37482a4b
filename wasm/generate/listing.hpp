// Random changes and simplifications for cases that are lists of numbers or of words. They may be
// invalid.
#pragma once

#include <algorithm>
#include <vector>

#include "engine/problem.hpp"

namespace statewave {

// How large a random list's numbers or length may be: as many as the style's board has cells.
inline int reach_of(Style style, int least, int most) {
  return std::clamp(style.grid.size(), least, most);
}

// Moves one number a little, or gives one word a letter of another.
void nudge(const Problem& problem, Board& board, Random& random);

// The list is `head` items, and then records of `stride` items each.
std::vector<Change> shortenings(const Board& board, int head, int stride);

template <int head, int stride>
constexpr Sampling by_listing(decltype(Sampling::random) random,
                              decltype(Sampling::is_fair) is_fair = nullptr) {
  return {random, nudge,
          [](const Problem& /*problem*/, const Board& board) {
            return shortenings(board, head, stride);
          },
          is_fair};
}

}  // namespace statewave
