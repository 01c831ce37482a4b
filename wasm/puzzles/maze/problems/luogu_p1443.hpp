// Luogu P1443 马的遍历. There is no goal: the answer is the jumps to every square.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::luogu_p1443 {

inline constexpr Judge judge{.id = "luogu-p1443",
                             .header_numbers = 4,
                             .has_rows = false,
                             .one_case = true,
                             .sides = {1, 400},
                             .output = Output::table,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 128};

inline constexpr std::array palette{floor("."), start(Placement::pointer)};
inline constexpr auto slips = and_lost_jumps(sides_swapped, first_line_lost);

inline Board read(Scanner& input) {
  Board board = Board::filled(input.grid("n", "m", judge.sides), '.');
  board.pin('S', input.cell(board.grid));
  return board;
}

inline std::string write(const Board& board) {
  const auto [row, col] = board.pinned('S');
  return line_of(board.grid.rows, board.grid.cols, row + 1, col + 1);
}

inline std::string answer(const Puzzle& puzzle, const Outcome& /*outcome*/) {
  return table_of_distances(puzzle, 5);
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<knights_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::luogu_p1443
