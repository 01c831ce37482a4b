// POJ 3984 迷宫问题. The board is always 5×5, and no size comes first.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::poj_3984 {

inline constexpr Judge judge{.id = "poj-3984",
                             .opening_lines = {5, 5, 5, 5},
                             .one_case = true,
                             .sides = {5, 5, true},
                             .first_index = 0,
                             .promise = Promise::one_way,
                             .output = Output::cells,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("0"), wall("1"), goal(Placement::far_corner),
                                    start(Placement::corner)};
inline constexpr std::array slips{never_back};

inline Board read(Scanner& input) { return input.rows({5, 5}, palette); }

inline std::string write(const Board& board) { return board.lines(" "); }

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  return route_as_cells(puzzle, outcome, "(", ", ", ")");
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<four_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::poj_3984
