// POJ 1324 Holedox Moving. It is Snake with one rule changed, that the tail's cell is blocked. The
// goal is the top left cell, and the input gives coordinates instead of a picture.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "puzzles/snake.hpp"

namespace statewave {

class Holedox : public Snake {
 public:
  static constexpr Slip tail_leaves = "tail-leaves";
  static constexpr std::array slips{tail_leaves, body_ignored};

  // What is a slip in Snake is the rule here, and the other way round.
  explicit Holedox(const Board& board, Slip slip = {})
      : Snake(board, slip.empty() ? tail_blocks : slip, {0, 0}, 2) {}

  std::optional<Reason> why_no_way(bool goal_covered) const {
    if (board()[goal_cell()] == '#') return Reason{"stone-on-exit"};
    if (goal_covered) return Reason{"body-on-exit"};
    return std::nullopt;
  }

  // The picture

  static constexpr std::array palette{Mark{"empty", ".", Placement::ground}, Mark{"stone", "#"},
                                      Mark{"exit", "E", Placement::corner},
                                      Mark{"snake", "12345678", Placement::chain, true}};

  // The judge's format

  static constexpr Judge judge{.id = "holedox",
                               .header_numbers = 3,
                               .terminator = "0 0 0",
                               .separator = "\n",
                               .sides = {1, 20},
                               .time_limit_ms = 5000,
                               .memory_limit_mb = 64};

  static Board read(Scanner& input) {
    Board board = Board::filled(input.grid("n", "m", judge.sides), '.');
    const auto place = [&](char mark) {
      const Cell cell = input.cell(board.grid);
      // The same stone may be listed twice.
      if (board[cell] != '.' && board[cell] != '#') {
        throw InvalidText{message("cell-taken", cell.row + 1, cell.col + 1, board[cell]),
                          input.offset_of(cell)};
      }
      board[cell] = mark;
    };
    // A snake that is too short is still a board, as it is while it is being drawn.
    const int length =
        input.count_of_cells("L", longest, message("segments-miscounted"), Listing::Then::count);
    for (int segment = 1; segment <= length; ++segment) place(digit(segment));
    const int stones = input.count_of_cells("K", most_stones, message("stones-miscounted"),
                                            Listing::Then::next_case);
    for (int stone = 0; stone < stones; ++stone) place('#');
    return board;
  }

  static std::string write(const Board& board) {
    std::string text;
    int length = 0;
    for (; length < longest; ++length) {
      const auto segment = board.find_first(digit(length + 1), 1);
      if (segment.empty()) break;
      text += line_of(segment[0].row + 1, segment[0].col + 1);
    }
    const auto stones = board.find_first('#', most_stones);
    text += line_of(static_cast<int>(stones.size()));
    for (const Cell stone : stones) text += line_of(stone.row + 1, stone.col + 1);
    return line_of(board.grid.rows, board.grid.cols, length) + text;
  }

  static std::string answer(const Outcome& outcome) {
    return "Case " + std::to_string(outcome.case_number) + ": " + outcome.steps_or("-1");
  }

 private:
  static constexpr int longest = 8;
  static constexpr int most_stones = 1000;
};

}  // namespace statewave
