// POJ 1324 Holedox Moving. The tail's cell is blocked, the goal is the top left cell, and the input
// gives coordinates instead of a picture.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/snake/mistakes.hpp"

namespace statewave::snake::holedox {

inline constexpr Judge judge{.id = "holedox",
                             .has_precedence = true,
                             .header_numbers = 3,
                             .opening_lines = {3, 2},
                             .has_rows = false,
                             .terminator = "0 0 0",
                             .separator = "\n",
                             .sides = {1, 20},
                             .time_limit_ms = 5000,
                             .memory_limit_mb = 64};
inline constexpr int longest = 8;
inline constexpr int most_stones = 1000;

using Rules = SnakePuzzle<judge.sides.most>;

inline constexpr Mark exit_mark{"exit", "E", Placement::corner};
inline constexpr std::array palette{Mark{"empty", ".", Placement::ground}, Mark{"stone", "#"},
                                    exit_mark, Mark{"snake", "12345678", Placement::chain, true}};
inline constexpr std::array slips{wrong_move<Rules, wrong::tail_leaves>("tail-leaves"),
                                  wrong_move<Rules, wrong::body_ignored>("body-ignored")};

inline Board read(Scanner& input) {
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

inline std::string write(const Board& board) {
  const std::vector<Cell> body = chain_of(board, palette.back());
  const std::vector<Cell> stones = board.find_first('#', most_stones);
  std::string text = line_of(board.grid.rows, board.grid.cols, body.size());
  for (const Cell segment : body) text += line_of(segment, 1);
  text += line_of(static_cast<int>(stones.size()));
  for (const Cell stone : stones) text += line_of(stone, 1);
  return text;
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const Cell exit = cells_marked(board, palette, exit_mark).front();
  return space_of(Rules(board, body_on(board, 2), exit, Snake::Tail::blocks));
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return "Case " + std::to_string(outcome.case_number) + ": " + outcome.steps_or("-1");
}

inline bool covers_exit(const Problem& /*problem*/, const Board& board) {
  return board.marks.front() != '.';
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .oddity = {"goal-covered", covers_exit},
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::snake::holedox
