// LeetCode 1926 Nearest Exit from Entrance in Maze. Every open cell on the border is an exit, but
// for the entrance.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"
#include "text/lists.hpp"

namespace statewave::maze::leetcode_1926 {

inline constexpr Judge judge{.id = "leetcode-1926",
                             .keyword = "maze",
                             .later_keywords = {"entrance"},
                             .sides = {1, 100},
                             .first_index = 0};

inline constexpr std::array palette{floor("."), wall("+"), Mark{"exit", "T", Placement::rim},
                                    start(Placement::pointer)};
inline constexpr std::array slips{entrance_is_exit, cells_counted, sides_swapped};

inline Board read(Scanner& input) {
  Arguments arguments(input, judge);
  Board board = read_listed_board(arguments.next(), judge.sides, palette);
  board.pin('S', read_listed_cell(arguments.next(), "entrance", board.grid));
  return board;
}

inline std::string write(const Board& board) {
  const auto [row, col] = board.pinned('S');
  return "maze = " + as_list(board, "\"") + ", entrance = [" + std::to_string(row) + ',' +
         std::to_string(col) + "]\n";
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<four_ways>,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::maze::leetcode_1926
