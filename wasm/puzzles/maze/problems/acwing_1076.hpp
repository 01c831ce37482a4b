// AcWing 1076 迷宫问题. Any shortest route is accepted.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::acwing_1076 {

inline constexpr Judge judge{.id = "acwing-1076",
                             .header_numbers = 1,
                             .one_case = true,
                             .sides = {1, 1000, true},
                             .first_index = 0,
                             .promise = Promise::a_way,
                             .may_start_on_goal = true,
                             .output = Output::cells,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("0"), wall("1"), goal(Placement::far_corner),
                                    start(Placement::corner)};
inline constexpr std::array slips{never_back, needs_a_move};

inline Board read(Scanner& input) {
  const int n = input.number("n", 0, judge.sides.most);
  // The statement allows it, and gives it no answer.
  if (n == 0) throw InvalidText{message("no-cells"), input.offset_of(std::nullopt)};
  return input.rows({n, n}, palette);
}

inline std::string write(const Board& board) { return line_of(board.grid.rows) + board.lines(" "); }

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  return route_as_cells(puzzle, outcome, "", " ", "");
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<four_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::acwing_1076
