// POJ 1915 Knight Moves. The board is empty, and coordinates count from 0.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::poj_1915 {

inline constexpr Judge judge{.id = "poj-1915",
                             .header_numbers = 1,
                             .opening_lines = {1, 1, 2, 2},
                             .has_rows = false,
                             .is_counted = true,
                             .sides = {4, 300, true},
                             .first_index = 0,
                             .promise = Promise::a_way,
                             .may_start_on_goal = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 29};

inline constexpr std::array palette{floor("."), goal(Placement::pointer),
                                    start(Placement::pointer)};
inline constexpr auto slips = and_lost_jumps(needs_a_move, first_line_lost);

inline Board read(Scanner& input) {
  const int side = input.number("l", judge.sides.least, judge.sides.most);
  Board board = Board::filled({side, side}, '.');
  board.pin('S', input.cell(board.grid, 0));
  board.pin('T', input.cell(board.grid, 0));
  return board;
}

inline std::string write(const Board& board) {
  return line_of(board.grid.rows) + line_of(board.pinned('S'), 0) + line_of(board.pinned('T'), 0);
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<knights_ways>,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::maze::poj_1915
