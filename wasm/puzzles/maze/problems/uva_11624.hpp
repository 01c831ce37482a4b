// UVa 11624 Fire! The step off the edge counts too.
#pragma once

#include <array>
#include <string>

#include "engine/answers.hpp"
#include "puzzles/maze/quest_mistakes.hpp"

namespace statewave::maze::uva_11624 {

inline constexpr Judge judge{.id = "uva-11624",
                             .hallmarks = "J",
                             .header_numbers = 2,
                             .opening_lines = {1, 2},
                             .is_counted = true,
                             .sides = {1, 1000},
                             .may_start_on_goal = true};

inline constexpr std::array palette{floor("."), wall("#"), Mark{"fire", "F"}, start("J")};
inline constexpr std::array slips{one_source<'F'>, never_is_zero, tie_won,
                                  Slip{.name = "step-out-lost", .misreport = miscounted<-1>}};

inline Board read(Scanner& input) { return input.rows(input.grid("R", "C", judge.sides), palette); }

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.cells_or("IMPOSSIBLE");
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = with_size,
                                 .make = fleeing<'F'>,
                                 .answer = answer};

}  // namespace statewave::maze::uva_11624
