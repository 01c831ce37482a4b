// POJ 2251 Dungeon Master. A blank line follows every level.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::poj_2251 {

inline constexpr Judge judge{.id = "poj-2251",
                             .header_numbers = 3,
                             .terminator = "0 0 0",
                             .separator = "\n",
                             .sides = {1, 30},
                             .most_levels = 30,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("."), wall("#"), goal("E"), start("S")};
inline constexpr std::array slips{only_floor, cells_counted, lacks<'P'>("lacks-previous-level"),
                                  lacks<'N'>("lacks-next-level")};

inline Board read(Scanner& input) {
  const int levels = input.number("L", 1, judge.most_levels);
  return input.levels(levels, input.grid("R", "C", judge.sides), palette);
}

inline std::string write(const Board& board) {
  const auto [rows, cols] = board.level_grid();
  std::string text = line_of(board.levels.count, rows, cols);
  for (const Board& level : board.split()) text += level.lines() + '\n';
  text.pop_back();
  return text;
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.route ? "Escaped in " + outcome.steps_or("") + " minute(s)." : "Trapped!";
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<six_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::poj_2251
