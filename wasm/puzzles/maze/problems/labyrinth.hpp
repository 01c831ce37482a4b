// CSES 1193 Labyrinth.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"

namespace statewave::maze::labyrinth {

inline constexpr Judge judge{.id = "labyrinth",
                             .has_precedence = true,
                             .header_numbers = 2,
                             .one_case = true,
                             .sides = {1, 1000},
                             .output = Output::letters,
                             .route_letters = "URDL",
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 512};

inline constexpr std::array palette{floor("."), wall("#"), Mark{"end", "B", Placement::once},
                                    start("A")};
inline constexpr std::array slips{only_floor, sides_swapped, first_line_lost};

inline Board read(Scanner& input) { return input.rows(input.grid("n", "m", judge.sides), palette); }

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  if (!outcome.route) return "NO";
  return "YES\n" + outcome.steps_or("") + '\n' + spelled(*outcome.route, judge.route_letters);
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = with_size,
                                 .make = with<four_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::labyrinth
