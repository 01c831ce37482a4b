// 一本通 1252 走迷宫. The statement says steps, and means cells.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::ybt_1252 {

inline constexpr Judge judge{.id = "ybt-1252",
                             .header_numbers = 2,
                             .one_case = true,
                             .sides = {1, 40},
                             .promise = Promise::a_way,
                             .may_start_on_goal = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("."), wall("#"), goal(Placement::far_corner),
                                    start(Placement::corner)};
inline constexpr std::array slips{moves_counted, needs_a_move, never_back, sides_swapped};

inline Board read(Scanner& input) { return input.rows(input.grid("R", "C", judge.sides), palette); }

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.cells_or("");
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = with_size,
                                 .make = with<four_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::ybt_1252
