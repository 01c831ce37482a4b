// The ways in which solutions to mazes go wrong. Each problem lists those that can befall it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/slips.hpp"
#include "mistakes/bounds.hpp"
#include "puzzles/maze/puzzle.hpp"

namespace statewave::maze {
namespace wrong {

using State = Maze::State;

// The right move, unless the solution takes its cell for a wall.
inline Move<State> unless(bool is_shunned, const Move<State>& next) {
  return is_shunned ? Refusal{"taken-for-wall", next->cell} : next;
}

inline Move<State> only_floor(const Maze& maze, State state, int number) {
  const auto next = maze.move(state, number);
  return unless(next && maze.board()[next->cell] != '.', next);
}

// This and `without` go by keys, so that they serve a quest as well.
inline Move<Key> sides_swapped(const AnySpace& right, const Key& state, int number) {
  const Move<Key> next = right.move(state, number);
  const Grid grid = right.board().grid;
  const Cell cell = grid.cell(static_cast<int>(next->cell));
  return next && !Grid{grid.cols, grid.rows}.contains(cell) ? Refusal{"taken-for-wall", cell}
                                                            : next;
}

// The same cells in the same order, cut into rows of the other length.
inline Move<State> rows_read_first(const Maze& maze, State state, int number) {
  const Grid grid = maze.board().grid;
  const Grid misread{grid.cols, grid.rows};
  const Cell next = misread.cell(grid.index(state.cell)) + maze.ways()[number].offset;
  if (!misread.contains(next)) return Refusal{"taken-for-edge", state.cell};
  return maze.arrive(grid.cell(misread.index(next)), {});
}

// The right move, unless the solution's table lacks it.
template <auto is_left_out>
Move<Key> without(const AnySpace& right, const Key& state, int number) {
  const Move<Key> next = right.move(state, number);
  const Cell cell = right.board().grid.cell(static_cast<int>(next->cell));
  return next && is_left_out(right.ways()[number]) ? Refusal{"move-not-tried", cell} : next;
}

constexpr bool goes_back(const Way& way) { return way.offset.row < 0 || way.offset.col < 0; }
constexpr bool is_diagonal(const Way& way) { return way.offset.row != 0 && way.offset.col != 0; }
template <char letter>
constexpr bool is_lettered(const Way& way) {
  return way.letter == letter;
}

inline Move<State> no_slipping(const Maze& maze, State state, int number) {
  const auto next = maze.move(state, number);
  const bool is_squeezed = next && maze.is_wall({state.cell.row, next->cell.col}) &&
                           maze.is_wall({next->cell.row, state.cell.col});
  return is_squeezed ? Refusal{"wall", {state.cell.row, next->cell.col}} : next;
}

// As in Chinese chess, where the cell beside the knight on its long side must be free.
inline Move<State> leg_blocked(const Maze& maze, State state, int number) {
  const auto next = maze.move(state, number);
  const Cell jump = maze.ways()[number].offset;
  const Cell leg = state.cell + Cell{jump.row / 2, jump.col / 2};
  return next && maze.is_wall(leg) ? Refusal{"wall", leg} : next;
}

inline Move<State> start_untested(const Maze& maze, State state, int number) {
  return maze.arrive(state.cell, maze.ways()[number]);
}

inline bool in_far_corner(const Maze& maze, State state) {
  const Grid grid = maze.board().grid;
  return grid.index(state.cell) == grid.size() - 1;
}

inline bool on_any_edge(const Maze& maze, State state) {
  const auto [rows, cols] = maze.board().grid;
  const auto [row, col] = state.cell;
  return row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
}

}  // namespace wrong

template <auto rule>
constexpr Slip slip(std::string_view name) {
  return wrong_move<MazePuzzle, rule>(name);
}

inline constexpr Slip only_floor = slip<wrong::only_floor>("only-floor");
inline constexpr Slip sides_swapped{.name = "sides-swapped", .move = wrong::sides_swapped};
inline constexpr Slip rows_read_first = slip<wrong::rows_read_first>("rows-read-first");
inline constexpr Slip never_back{.name = "never-back", .move = wrong::without<wrong::goes_back>};
inline constexpr Slip no_diagonals{.name = "no-diagonals",
                                   .move = wrong::without<wrong::is_diagonal>};
inline constexpr Slip no_slipping = slip<wrong::no_slipping>("no-slipping");
inline constexpr Slip leg_blocked = slip<wrong::leg_blocked>("leg-blocked");
// On a board of one cell, such a start is the goal too.
inline constexpr Slip start_untested{
    .name = "start-untested",
    .move = slip<wrong::start_untested>({}).move,
    .is_goal = wrong_goal<MazePuzzle, wrong::in_far_corner>({}).is_goal};
inline constexpr Slip entrance_is_exit =
    wrong_goal<MazePuzzle, wrong::on_any_edge>("entrance-is-exit");
inline constexpr Slip cells_counted{.name = "cells-counted", .misreport = miscounted<1>};
inline constexpr Slip moves_counted{.name = "moves-counted", .misreport = miscounted<-1>};

// One move is missing from the table, as when another is listed twice.
template <char letter>
constexpr Slip lacks(std::string_view name) {
  return {.name = name, .move = wrong::without<wrong::is_lettered<letter>>};
}

// Those slips, and then the loss of each of a knight's jumps.
constexpr auto and_lost_jumps(const auto&... slips) {
  return std::array{slips...,
                    lacks<'A'>("lacks-up-up-right"),
                    lacks<'B'>("lacks-right-right-up"),
                    lacks<'C'>("lacks-right-right-down"),
                    lacks<'D'>("lacks-down-down-right"),
                    lacks<'E'>("lacks-down-down-left"),
                    lacks<'F'>("lacks-left-left-down"),
                    lacks<'G'>("lacks-left-left-up"),
                    lacks<'H'>("lacks-up-up-left")};
}

}  // namespace statewave::maze
