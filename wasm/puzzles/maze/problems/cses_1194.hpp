// CSES 1194 Monsters. Any safe route to the edge is right.
#pragma once

#include <array>
#include <string>

#include "engine/answers.hpp"
#include "puzzles/maze/quest_mistakes.hpp"

namespace statewave::maze::cses_1194 {

inline constexpr Judge judge{.id = "cses-1194",
                             .hallmarks = "M",
                             .header_numbers = 2,
                             .one_case = true,
                             .sides = {1, 1000},
                             .may_start_on_goal = true,
                             .output = Output::letters,
                             .route_letters = "URDL",
                             .accepts_detours = true,
                             .caps_detours = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 512};

inline constexpr std::array palette{floor("."), wall("#"), Mark{"monster", "M"}, start("A")};
inline constexpr std::array slips{tie_won, never_is_zero, needs_a_move, one_source<'M'>};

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
                                 .make = fleeing<'M'>,
                                 .answer = answer};

}  // namespace statewave::maze::cses_1194
