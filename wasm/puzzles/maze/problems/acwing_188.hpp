// AcWing 188 武士风度的牛. The columns come before the rows.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::acwing_188 {

inline constexpr Judge judge{.id = "acwing-188",
                             .header_numbers = 2,
                             .one_case = true,
                             .sides = {1, 150},
                             .promise = Promise::a_way,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("."), wall("*"), goal("H"), start("K")};
inline constexpr auto slips = and_lost_jumps(rows_read_first, leg_blocked, only_floor);

inline Board read(Scanner& input) {
  const auto [cols, rows] = input.grid("C", "R", judge.sides);
  return input.rows({rows, cols}, palette);
}

inline std::string write(const Board& board) {
  return line_of(board.grid.cols, board.grid.rows) + board.lines();
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<knights_ways>,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::maze::acwing_188
