// Bounds tests that are off by one. A solution to any puzzle on a grid can have such a slip.
#pragma once

#include <array>

#include "engine/problem.hpp"

namespace statewave {

// Lines before the first row and column, below the last row and right of the last column.
struct Margins {
  int before = 0;
  int below = 0;
  int right = 0;
};

// The right move, unless it ends within the margins of the board.
Move<Key> move_within(Margins margins, const AnySpace& right, const Key& state, int number);
// With ground in the margins round it, as an array's unused cells seldom hold a wall.
Board widened(Margins margins, const Problem& problem, Board board);

template <int before, int below, int right>
constexpr Slip shuts_out(std::string_view name) {
  return {.name = name, .move = [](const AnySpace& space, const Key& state, int number) {
            return move_within({before, below, right}, space, state, number);
          }};
}

template <int before, int below, int right>
constexpr Slip lets_in(std::string_view name) {
  return {.name = name, .misread = [](const Problem& problem, Board board) {
            return widened({before, below, right}, problem, std::move(board));
          }};
}

inline constexpr Slip first_line_lost = shuts_out<1, 0, 0>("first-line-lost");

inline constexpr std::array bounds_slips{first_line_lost,
                                         shuts_out<0, 1, 1>("last-line-lost"),
                                         shuts_out<0, 1, 0>("last-row-lost"),
                                         shuts_out<0, 0, 1>("last-column-lost"),
                                         lets_in<1, 0, 0>("line-before-first"),
                                         lets_in<0, 1, 1>("line-after-last"),
                                         lets_in<0, 1, 0>("row-after-last"),
                                         lets_in<0, 0, 1>("column-after-last"),
                                         lets_in<1, 1, 1>("line-all-round")};

}  // namespace statewave
