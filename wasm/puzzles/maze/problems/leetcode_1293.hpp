// LeetCode 1293 Shortest Path in a Grid with Obstacles Elimination.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>

#include "engine/answers.hpp"
#include "puzzles/maze/quest_mistakes.hpp"
#include "text/lists.hpp"

namespace statewave::maze::leetcode_1293 {

inline constexpr Judge judge{.id = "leetcode-1293",
                             .keyword = "grid",
                             .later_keywords = {"k"},
                             .sides = {1, 40},
                             .first_index = 0,
                             .may_start_on_goal = true};

inline constexpr std::array palette{floor("0"), Mark{"cracked", "1"}, goal(Placement::far_corner),
                                    start(Placement::corner)};
inline constexpr std::array slips{Slip{"break-too-few", wrong::break_too_few}, needs_a_move,
                                  cells_counted};

inline Board read(Scanner& input) {
  Arguments arguments(input, judge);
  Board board = read_listed_board(arguments.next(), judge.sides, palette);
  board.numbers["k"] =
      read_listed_number(arguments.next(), "k", 1, judge.sides.most * judge.sides.most);
  return board;
}

inline int breaks_of(const Board& board) {
  return board.numbers.contains("k") ? board.numbers.at("k") : 1;
}

inline Board blank(const Problem& problem) {
  Board board = blank_board(problem);
  board.numbers["k"] = 1;
  return board;
}

inline std::string write(const Board& board) {
  return "grid = " + as_list(board, "") + ", k = " + std::to_string(breaks_of(board)) + '\n';
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  // To the maze itself, nothing is a wall.
  static constexpr std::array open{palette[0], palette[3]};
  const MazePuzzle maze(board, open, four_ways, {Cell()}, cells_marked(board, palette, palette[2]));
  return space_of(QuestPuzzle(maze, {.cracked = '1', .breaks = breaks_of(board)}));
}

// With few removals and many obstacles, each removal matters.
inline Board random_case(const Problem& problem, Style style, Random& random) {
  Board board = random_board(problem, style, random);
  for (int more = random.between(0, style.grid.size()); more > 0; --more)
    board[random.cell(style.grid)] = '1';
  open_ends(board, problem);
  board.numbers["k"] = random.between(1, std::max(1, style.grid.rows / 2));
  return board;
}

inline bool has_few_breaks(const Board& board) { return breaks_of(board) <= board.grid.size(); }

inline std::optional<Message> breach(const Board& board) {
  if (board.marks.front() == '1' || board.marks.back() == '1') return message("corner-blocked");
  if (!has_few_breaks(board)) return message("too-many-breaks", board.grid.size());
  return std::nullopt;
}

inline constexpr PuzzleKind breaking{
    "maze",
    {.paint = by_painting.paint, .blank = blank, .cleared = cleared, .resized = resized},
    {random_case, mutate, simplifications, has_few_breaks}};

inline constexpr Problem problem{.kind = breaking,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .breach = breach,
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::maze::leetcode_1293
