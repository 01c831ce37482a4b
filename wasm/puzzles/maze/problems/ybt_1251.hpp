// 一本通 1251 仙岛求药. The statement asks for cells, and its answers count steps.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::ybt_1251 {

inline constexpr Judge judge{.id = "ybt-1251",
                             .header_numbers = 2,
                             .terminator = "0 0",
                             .sides = {1, 20},
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("."), wall("#"), goal("*"), start("@")};
inline constexpr std::array slips{cells_counted, only_floor, sides_swapped, first_line_lost};

inline Board read(Scanner& input) { return input.rows(input.grid("M", "N", judge.sides), palette); }

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = with_size,
                                 .make = with<four_ways>,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::maze::ybt_1251
