// LeetCode 864 Shortest Path to Get All Keys. There is no exit: the walk ends on the last key.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/answers.hpp"
#include "puzzles/maze/quest_mistakes.hpp"
#include "text/lists.hpp"

namespace statewave::maze::leetcode_864 {

inline constexpr Judge judge{
    .id = "leetcode-864", .hallmarks = "@", .keyword = "grid", .sides = {1, 30}, .first_index = 0};

inline constexpr std::array palette{floor("."), wall("#"), Mark{"key", "abcdef"},
                                    Mark{"door", "ABCDEF"}, start("@")};
inline constexpr std::array slips{wrong_move<QuestPuzzle, wrong::start_blocks>("start-blocks"),
                                  wrong_goal<QuestPuzzle, wrong::six_keys>("six-keys")};

inline Board read(Scanner& input) { return read_listed_board(input, judge.sides, palette); }

inline std::string write(const Board& board) {
  std::vector<std::string> rows;
  rows.reserve(board.grid.rows);
  for (int row = 0; row < board.grid.rows; ++row)
    rows.push_back(board.marks.substr(board.grid.index({row, 0}), board.grid.cols));
  return "grid = " + as_list(rows) + '\n';
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const MazePuzzle maze(board, palette, four_ways, {board.only('@', "start")}, std::vector<Cell>());
  if (keys_on(board) == 0) throw InvalidBoard{message("missing-mark", "key", 'a')};
  return space_of(
      QuestPuzzle(maze, {.keys = keys_on(board), .has_doors = true, .ends_with_keys = true}));
}

// The letters run from a with no gap, and each key and each lock stands once.
inline bool is_paired(const Board& board) {
  const int pairs = std::popcount(keys_on(board));
  for (int letter = 0; letter < 6; ++letter) {
    for (const char first : {'a', 'A'}) {
      if (std::ranges::count(board.marks, first + letter) != (letter < pairs ? 1 : 0)) return false;
    }
  }
  return true;
}

inline std::optional<Message> breach(const Board& board) {
  return is_paired(board) ? std::nullopt : std::optional(message("keys-unpaired"));
}

inline Board random_case(const Problem& problem, Style style, Random& random) {
  Board board = random_board(problem, style, random);
  std::ranges::replace_if(board.marks, [](char mark) { return mark != '#' && mark != '@'; }, '.');
  for (int letter = random.below(std::clamp(style.grid.size() / 6, 1, 6)); letter >= 0; --letter) {
    for (const char first : {'a', 'A'})
      board[random.cell(style.grid)] = static_cast<char>(first + letter);
  }
  return board;
}

inline std::vector<Change> fewer_keys(const Problem& problem, const Board& board) {
  std::vector<Change> changes = simplifications(problem, board);
  changes.emplace_back([](Board simpler) {
    const int last = std::popcount(keys_on(simpler)) - 1;
    std::ranges::replace_if(
        simpler.marks, [=](char mark) { return mark == 'a' + last || mark == 'A' + last; }, '.');
    return simpler;
  });
  return changes;
}

inline constexpr PuzzleKind collecting{
    "maze", by_painting, {random_case, mutate, fewer_keys, is_paired}};

inline constexpr Problem problem{.kind = collecting,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .breach = breach,
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::maze::leetcode_864
