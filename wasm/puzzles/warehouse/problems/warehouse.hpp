// POJ 2946 The Warehouse.
#pragma once

#include <algorithm>

#include "engine/answers.hpp"
#include "puzzles/warehouse/mistakes.hpp"

namespace statewave::warehouse::poj_2946 {

inline constexpr Judge judge{.id = "warehouse",
                             .has_precedence = true,
                             .header_numbers = 3,
                             .terminator = "0 0 0",
                             .sides = {1, 8, true},
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{
    Mark{"floor", ".", Placement::ground}, Mark{"crate", "234", Placement::anywhere, true},
    Mark{"exit", "E", Placement::once}, Mark{"start", "@", Placement::pointer, true}};
inline constexpr std::array slips{
    wrong_move<WarehousePuzzle, wrong::falls_on_exit>("falls-on-exit"),
    wrong_move<WarehousePuzzle, wrong::falls_on_fallen>("falls-on-fallen"),
    wrong_move<WarehousePuzzle, wrong::old_cell_stays>("old-cell-stays")};

inline Board read(Scanner& input) {
  const int n = input.number("n", judge.sides.least, judge.sides.most);
  const int row = input.number("row", 1, n);
  const int col = input.number("col", 1, n);
  Board board = input.rows({n, n}, palette, "e");
  std::ranges::replace(board.marks, 'e', 'E');
  board.pin('@', {row - 1, col - 1});
  return board;
}

inline std::string write(const Board& board) {
  const Cell start = board.pinned('@');
  return line_of(board.grid.rows, start.row + 1, start.col + 1) + board.lines();
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const Cell exit = board.only('E', "exit");
  const Cell start = board.pinned('@');
  if (board[start] == '.')
    throw InvalidBoard{message("start-on-floor", start.row + 1, start.col + 1)};
  return space_of(WarehousePuzzle(board, start, exit));
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.steps_or("Impossible.");
}

inline constexpr Problem problem{.kind = WarehousePuzzle::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::warehouse::poj_2946
