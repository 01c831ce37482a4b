// The ways in which solutions get several starts, deadlines and what is carried wrong.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include "puzzles/maze/mistakes.hpp"
#include "puzzles/maze/quest.hpp"

namespace statewave::maze {

namespace wrong {

// Only the first of that mark is seen.
template <char mark>
Board first_alone(const Problem& problem, Board board) {
  const std::size_t first = board.marks.find(mark);
  if (first != std::string::npos)
    std::ranges::replace(std::span(board.marks).subspan(first + 1), mark,
                         ground_of(problem.palette));
  return board;
}

// Searching from the other mark.
inline Board marks_swapped(const Problem& /*problem*/, Board board) {
  if (board.marks.find('0') == std::string::npos || board.marks.find('1') == std::string::npos)
    return board;
  for (char& mark : board.marks) mark = mark == '0' ? '1' : '0';
  return board;
}

inline Move<Quest::State> start_blocks(const Quest& quest, Quest::State state, int number) {
  const auto next = quest.move(state, number);
  return next && quest.board()[next->cell] == '@' ? Refusal{"taken-for-wall", next->cell} : next;
}

inline bool six_keys(const Quest& /*quest*/, Quest::State state) { return state.keys == 0b111111; }

inline Board break_too_few(const Problem& /*problem*/, Board board) {
  int& breaks = board.numbers["k"];
  breaks = std::max(0, breaks - 1);
  return board;
}

}  // namespace wrong

template <char mark>
inline constexpr Slip one_source{"one-source", wrong::first_alone<mark>};
inline constexpr Slip marks_swapped{"marks-swapped", wrong::marks_swapped};
inline constexpr Slip tie_won{.name = "tie-won", .deadline = [](int right) {
                                return right == never || right == 0 ? right : right + 1;
                              }};
inline constexpr Slip never_is_zero{
    .name = "never-is-zero", .deadline = [](int right) { return right == never ? 0 : right; }};

}  // namespace statewave::maze
