// 一本通 1256 献给阿尔吉侬的花束.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::ybt_1256 {

inline constexpr Judge judge{.id = "ybt-1256",
                             .header_numbers = 2,
                             .opening_lines = {1, 2},
                             .is_counted = true,
                             .most_cases = 10,
                             .sides = {2, 200},
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("."), wall("#"), goal("E"), start("S")};
inline constexpr std::array slips{only_floor, cells_counted, sides_swapped, first_line_lost};

inline Board read(Scanner& input) { return input.rows(input.grid("R", "C", judge.sides), palette); }

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.steps_or("oop!");
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = with_size,
                                 .make = with<four_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::ybt_1256
