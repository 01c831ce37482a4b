// LeetCode 542 01 Matrix. Every 0 is a start, and nothing is in the way.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/answers.hpp"
#include "puzzles/maze/quest_mistakes.hpp"
#include "text/lists.hpp"

namespace statewave::maze::leetcode_542 {

inline constexpr Judge judge{.id = "leetcode-542",
                             .keyword = "mat",
                             .sides = {1, 10'000},
                             .most_cells = 10'000,
                             .first_index = 0,
                             .output = Output::table};

inline constexpr std::array palette{floor("1"), starts("start", "0")};
inline constexpr std::array slips{one_source<'0'>, marks_swapped, never_back};

inline Board read(Scanner& input) {
  Board board = read_listed_board(input, judge.sides, palette);
  if (board.grid.size() > judge.most_cells) {
    throw InvalidText{message("board-too-large", board.grid.size(), judge.most_cells),
                      input.offset_of(std::nullopt)};
  }
  return board;
}

inline std::string write(const Board& board) { return "mat = " + as_list(board, "") + '\n'; }

inline std::string answer(const Puzzle& puzzle, const Outcome& /*outcome*/) {
  std::string text = "[[";
  for (const char symbol : table_of_distances(puzzle, 0)) {
    text += symbol == '\n' ? "],[" : std::string(1, symbol == ' ' ? ',' : symbol);
  }
  return text + "]]";
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = from_any_start,
                                 .answer = answer};

}  // namespace statewave::maze::leetcode_542
