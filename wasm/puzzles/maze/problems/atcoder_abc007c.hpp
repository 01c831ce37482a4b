// AtCoder ABC 007 C 幅優先探索. The start and the goal are coordinates, from 1.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::atcoder_abc007c {

inline constexpr Judge judge{.id = "atcoder-abc007c",
                             .header_numbers = 2,
                             .opening_lines = {2, 2, 2},
                             .one_case = true,
                             .sides = {3, 50},
                             .border = '#',
                             .promise = Promise::a_way,
                             .time_limit_ms = 2000,
                             .memory_limit_mb = 256};

inline constexpr std::array palette{floor("."), wall("#"), goal(Placement::pointer),
                                    start(Placement::pointer)};
inline constexpr std::array slips{cells_counted, sides_swapped, never_back};

inline Board read(Scanner& input) {
  const Grid grid = input.grid("R", "C", {1, judge.sides.most});
  const Cell from = input.cell(grid);
  const Cell to = input.cell(grid);
  Board board = input.rows(grid, palette);
  board.pins = {{'S', from}, {'T', to}};
  return board;
}

inline std::string write(const Board& board) {
  return line_of(board.grid.rows, board.grid.cols) + line_of(board.pinned('S'), 1) +
         line_of(board.pinned('T'), 1) + board.lines();
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<four_ways>,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::maze::atcoder_abc007c
