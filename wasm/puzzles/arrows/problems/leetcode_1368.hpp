// LeetCode 1368 Minimum Cost to Make at Least One Valid Path in a Grid.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "puzzles/arrows/puzzle.hpp"
#include "text/lists.hpp"

namespace statewave::arrows::leetcode_1368 {

inline constexpr Judge judge{.id = "leetcode-1368",
                             .hallmarks = "234",
                             .keyword = "grid",
                             .sides = {1, 100},
                             .first_index = 0,
                             .promise = Promise::a_way,
                             .may_start_on_goal = true,
                             .may_wall_ends = true};

inline constexpr std::array palette{Mark{"arrow-right", "1", Placement::ground},
                                    Mark{"arrow", "234"},
                                    Mark{"start", "S", Placement::corner, true}};

inline Move<Arrows::State> never_back(const Arrows& arrows, Arrows::State state, int number) {
  const auto next = arrows.move(state, number);
  const bool goes_back =
      next && (next->cell.row < state.cell.row || next->cell.col < state.cell.col);
  return goes_back ? Refusal{"move-not-tried", next->cell} : next;
}

inline constexpr std::array slips{settled_when_pushed, weights_ignored,
                                  wrong_move<ArrowsPuzzle, never_back>("never-back")};

inline Board read(Scanner& input) { return read_listed_board(input, judge.sides, palette); }

inline std::string write(const Board& board) { return "grid = " + as_list(board, "") + '\n'; }

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(ArrowsPuzzle(board));
}

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  return cost_or(puzzle, outcome, "-1");
}

inline constexpr Problem problem{.kind = ArrowsPuzzle::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .effort_per_state = 4,
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::arrows::leetcode_1368
