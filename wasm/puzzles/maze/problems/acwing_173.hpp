// AcWing 173 矩阵距离. Every 1 is a start, and nothing is in the way.
#pragma once

#include <array>
#include <string>

#include "engine/answers.hpp"
#include "puzzles/maze/quest_mistakes.hpp"

namespace statewave::maze::acwing_173 {

inline constexpr Judge judge{.id = "acwing-173",
                             .yields = true,
                             .header_numbers = 2,
                             .one_case = true,
                             .sides = {1, 1000},
                             .output = Output::table,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 256};

inline constexpr std::array palette{floor("0"), starts("start", "1")};
inline constexpr std::array slips{one_source<'1'>, marks_swapped, sides_swapped};

inline Board read(Scanner& input) { return input.rows(input.grid("N", "M", judge.sides), palette); }

inline std::string answer(const Puzzle& puzzle, const Outcome& /*outcome*/) {
  return table_of_distances(puzzle, 0);
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = with_size,
                                 .make = from_any_start,
                                 .answer = answer};

}  // namespace statewave::maze::acwing_173
