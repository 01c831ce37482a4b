// Luogu P2895 Meteor Shower. A case is a list of X, Y and T, and any cell that is never hit is a
// goal.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/answers.hpp"
#include "generate/listing.hpp"
#include "puzzles/maze/quest_mistakes.hpp"

namespace statewave::maze::luogu_p2895 {

inline constexpr int most_coordinate = 300;
inline constexpr int most_meteors = 50'000;

inline constexpr Judge judge{.id = "luogu-p2895",
                             .header_numbers = 1,
                             .opening_lines = {1, 3},
                             .has_rows = false,
                             .one_case = true,
                             .sides = {1, most_coordinate + 1},
                             .first_index = 0,
                             .may_start_on_goal = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{floor("."), wall("#"), Mark{"meteor", "*"},
                                    start(Placement::corner)};

inline Board read(Scanner& input) {
  std::vector<int> values;
  for (int left = input.number("M", 1, most_meteors); left > 0; --left) {
    for (const char* name : {"X", "Y"}) values.push_back(input.number(name, 0, most_coordinate));
    values.push_back(input.number("T", 0, 1000));
  }
  return Board::listing(std::move(values));
}

inline std::string write(const Board& board) {
  const std::vector<int>& values = board.values;
  std::string text = line_of(static_cast<int>(values.size() / 3));
  for (std::size_t at = 0; at < values.size(); at += 3)
    text += line_of(values[at], values[at + 1], values[at + 2]);
  return text;
}

// The field has no end, but two lines past the last meteor all is safe.
inline Board stage(const Board& board) {
  const std::vector<int>& values = board.values;
  Grid grid;
  for (std::size_t at = 0; at < values.size(); at += 3) {
    grid = {std::max(grid.rows, values[at] + 3), std::max(grid.cols, values[at + 1] + 3)};
  }
  Board field = Board::filled(grid, '.');
  for (std::size_t at = 0; at < values.size(); at += 3) field[{values[at], values[at + 1]}] = '*';
  return field;
}

// Set only by that mistake, whose times no list of meteors would give.
inline constexpr const char* overwriting = "overwriting";

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const std::vector<int>& values = board.values;
  Board field = stage(board);
  const bool keeps_last = board.numbers.contains(overwriting);
  std::vector<int> ruin(field.grid.size(), never);
  for (std::size_t at = 0; at < values.size(); at += 3) {
    for (const Cell offset : {Cell{0, 0}, Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
      const Cell hit = Cell{values[at], values[at + 1]} + offset;
      if (!field.has(hit)) continue;
      int& time = ruin[field.grid.index(hit)];
      time = keeps_last ? values[at + 2] : std::min(time, values[at + 2]);
    }
  }
  std::vector<Cell> safe;
  for (int index = 0; index < field.grid.size(); ++index) {
    if (ruin[index] == never) safe.push_back(field.grid.cell(index));
  }
  // Ruined before her first step, it holds her as a wall would.
  if (ruin.front() == 0) field.marks.front() = '#';
  return space_of(QuestPuzzle(MazePuzzle(field, palette, four_ways, {Cell()}, safe), {}, ruin));
}

inline Move<Quest::State> fenced_in(const Quest& quest, Quest::State state, int number) {
  const auto next = quest.move(state, number);
  const bool is_beyond = next && std::max(next->cell.row, next->cell.col) > most_coordinate;
  return is_beyond ? Refusal{"taken-for-edge", next->cell} : next;
}

// Each point keeps the time of the last meteor in the input that hits it or a point beside it.
inline Board later_overwrites(const Problem& /*problem*/, Board board) {
  board.numbers[overwriting] = 1;
  return board;
}

inline constexpr std::array slips{tie_won, Slip{"later-overwrites", later_overwrites},
                                  wrong_move<QuestPuzzle, fenced_in>("fenced-in"), needs_a_move};

// Ruins the whole field just behind her, so that she must cross it. Inside its rim, one meteor in
// five points is enough.
inline Board full_shower(Grid grid, Random& random) {
  std::vector<int> values;
  for (int index = 0; index < grid.size(); ++index) {
    const auto [row, col] = grid.cell(index);
    const bool is_rim = row == 0 || col == 0 || row == grid.rows - 1 || col == grid.cols - 1;
    if (is_rim || (row + 2 * col) % 5 == 0)
      values.insert(values.end(), {row, col, row + col + random.between(2, 9)});
  }
  return Board::listing(std::move(values));
}

// A meteor lands about when she could be there, since only such a one is in her way.
inline Board random_shower(const Problem& /*problem*/, Style style, Random& random) {
  if (style.is_full && random.one_in(2)) return full_shower(style.grid, random);
  std::vector<int> values;
  const int count = random.between(1, std::min(most_meteors, style.grid.size()));
  const int slack = random.between(1, 2 * style.grid.rows);
  for (int left = count; left > 0; --left) {
    const Cell cell = random.cell(style.grid);
    values.insert(values.end(), {cell.row, cell.col,
                                 std::min(1000, cell.row + cell.col + random.between(0, slack))});
  }
  return Board::listing(std::move(values));
}

// Published solutions disagree about an origin that is hit at once.
inline bool spares_origin(const Board& board) {
  for (std::size_t at = 0; at < board.values.size(); at += 3) {
    if (board.values[at] + board.values[at + 1] <= 1 && board.values[at + 2] == 0) return false;
  }
  return true;
}

inline constexpr PuzzleKind shower{"maze", {}, by_listing<0, 3>(random_shower, spares_origin)};

inline constexpr Problem problem{.kind = shower,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::maze::luogu_p2895
