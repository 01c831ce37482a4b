// HDU 1429 胜利大逃亡(续).
#pragma once

#include <climits>

#include "engine/answers.hpp"
#include "puzzles/escape/mistakes.hpp"

namespace statewave::escape::hdu_1429 {

inline constexpr Judge judge{.id = "escape",
                             .has_precedence = true,
                             .header_numbers = 3,
                             .separator = "\n",
                             .sides = {2, EscapePuzzle::most_side},
                             .step_limit = "t",
                             .time_limit_ms = 2000,
                             .memory_limit_mb = 32};

inline constexpr std::array palette{Mark{"floor", ".", Placement::ground},
                                    Mark{"wall", "*"},
                                    Mark{"key", "abcdefghij", Placement::anywhere, true},
                                    Mark{"door", "ABCDEFGHIJ", Placement::anywhere, true},
                                    Mark{"exit", "^", Placement::once},
                                    Mark{"start", "@", Placement::once, true}};
inline constexpr std::array slips{Slip{"limit-allowed", wrong::limit_allowed},
                                  wrong_move<EscapePuzzle, wrong::key_toggled>("key-toggled"),
                                  wrong_move<EscapePuzzle, wrong::start_blocks>("start-blocks"),
                                  wrong_move<EscapePuzzle, wrong::doors_ignored>("doors-ignored")};

inline Board read(Scanner& input) {
  const Grid grid = input.grid("n", "m", judge.sides);
  const int limit = input.number("t", 1, INT_MAX);
  Board board = input.rows(grid, palette);
  board.numbers["t"] = limit;
  return board;
}

inline std::string write(const Board& board) {
  return line_of(board.grid.rows, board.grid.cols, board.numbers.at("t")) + board.lines();
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const Cell start = board.only('@', "start");
  return space_of(EscapePuzzle(board, start, board.only('^', "exit"), board.numbers.at("t")));
}

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  const bool is_late = outcome.route && puzzle.space().is_too_late(outcome.route->steps());
  return is_late ? "-1" : outcome.steps_or("-1");
}

inline constexpr Problem problem{.kind = EscapePuzzle::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::escape::hdu_1429
