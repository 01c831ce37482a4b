// LeetCode 773 Sliding Puzzle.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/answers.hpp"
#include "engine/slips.hpp"
#include "puzzles/eight/mistakes.hpp"
#include "puzzles/eight/puzzle.hpp"
#include "puzzles/eight/shapes.hpp"
#include "text/lists.hpp"

namespace statewave::eight::leetcode_773 {

inline constexpr Judge judge{.id = "leetcode-773",
                             .hallmarks = "5",
                             .keyword = "board",
                             .sides = {2, 3},
                             .first_index = 0,
                             .may_start_on_goal = true};

inline constexpr std::array palette{Mark{"blank", "0", Placement::ground},
                                    Mark{"tile", "12345", Placement::anywhere, true}};
inline constexpr std::array slips{
    wrong_move<TilesPuzzle<Five>, wrong::rows_wrap<Five>>("rows-wrap"), needs_a_move};

inline Board read(Scanner& input) {
  Board board = read_listed_board(input, judge.sides, palette);
  if (board.grid == Five::grid) return board;
  throw InvalidText{message("not-two-by-three", board.grid.rows, board.grid.cols),
                    input.offset_of(std::nullopt)};
}

inline std::string write(const Board& board) { return "board = " + as_list(board, "") + '\n'; }

inline constexpr Problem problem{.kind = TilesPuzzle<Five>::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = sliding<Five>,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::eight::leetcode_773
