// 一本通 1254 走出迷宫. The statement has no answer for a maze with no way, so none is ever asked
// for. Published solutions print nothing.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::ybt_1254 {

inline constexpr Judge judge{.id = "ybt-1254",
                             .header_numbers = 2,
                             .one_case = true,
                             .sides = {1, 100},
                             .promise = Promise::a_way,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("."), wall("#"), goal("T"), start("S")};
inline constexpr std::array slips{only_floor, cells_counted, sides_swapped, first_line_lost};

inline Board read(Scanner& input) { return input.rows(input.grid("n", "m", judge.sides), palette); }

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.steps_or("");
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = with_size,
                                 .make = with<four_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::ybt_1254
