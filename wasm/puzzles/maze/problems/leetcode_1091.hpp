// LeetCode 1091 Shortest Path in Binary Matrix. Either corner may be a wall.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"
#include "text/lists.hpp"

namespace statewave::maze::leetcode_1091 {

inline constexpr Judge judge{.id = "leetcode-1091",
                             .keyword = "grid",
                             .sides = {1, 100, true},
                             .first_index = 0,
                             .may_start_on_goal = true,
                             .may_wall_ends = true};

inline constexpr std::array palette{floor("0"), wall("1"), goal(Placement::far_corner),
                                    start(Placement::corner)};
inline constexpr std::array slips{start_untested, moves_counted, needs_a_move,
                                  no_diagonals,   no_slipping,   never_back};

inline Board read(Scanner& input) { return read_listed_board(input, judge.sides, palette); }

inline std::string write(const Board& board) { return "grid = " + as_list(board, "") + '\n'; }

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.cells_or("-1");
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<eight_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::leetcode_1091
