// POJ 1077 Eight.
#pragma once

#include <algorithm>

#include "engine/answers.hpp"
#include "puzzles/eight/mistakes.hpp"

namespace statewave::eight::poj_1077 {

inline constexpr Judge judge{.id = "eight",
                             .has_precedence = true,
                             .one_case = true,
                             .sides = {3, 3, true},
                             .output = Output::letters,
                             .route_letters = "urdl",
                             .accepts_detours = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr Mark tile{"tile", "12345678", Placement::anywhere, true};
inline constexpr std::array palette{Mark{"blank", "x", Placement::ground}, tile};
inline constexpr std::array slips{wrong_move<EightPuzzle, wrong::rows_wrap<Eight>>("rows-wrap"),
                                  wrong_goal<EightPuzzle, wrong::blank_anywhere>("blank-anywhere"),
                                  wrong_move<EightPuzzle, wrong::blank_counted>("blank-counted")};

inline Board read(Scanner& input) {
  Board board = input.loose_cells(Eight::grid, palette, "X0");
  std::ranges::replace_if(board.marks, [](char mark) { return !tile.has(mark); }, 'x');
  return board;
}

inline std::string write(const Board& board) { return Board{{1, 9}, board.marks}.lines(" "); }

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.route ? spelled(*outcome.route, judge.route_letters) : "unsolvable";
}

inline constexpr Problem problem{.kind = EightPuzzle::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = sliding<Eight>,
                                 .answer = answer};

}  // namespace statewave::eight::poj_1077
