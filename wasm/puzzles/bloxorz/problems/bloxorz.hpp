// POJ 3322 Bloxorz I.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/bloxorz/mistakes.hpp"

namespace statewave::bloxorz::poj_3322 {

inline constexpr Judge judge{.id = "bloxorz",
                             .has_precedence = true,
                             .header_numbers = 2,
                             .terminator = "0 0",
                             .sides = {3, 500},
                             .border = '#',
                             .time_limit_ms = 2000,
                             .memory_limit_mb = 64};

inline constexpr std::array palette{Mark{"floor", ".", Placement::ground}, Mark{"hole", "#"},
                                    Mark{"fragile", "E"}, Mark{"goal", "O", Placement::once},
                                    Mark{"block", "XX", Placement::chain, true}};
inline constexpr std::array slips{
    wrong_move<BloxorzPuzzle, wrong::stands_on_fragile>("stands-on-fragile"),
    wrong_move<BloxorzPuzzle, wrong::fragile_is_hole>("fragile-is-hole"),
    wrong_move<BloxorzPuzzle, wrong::one_end_checked>("one-end-checked"),
    wrong_goal<BloxorzPuzzle, wrong::any_pose_wins>("any-pose-wins"),
    wrong_goal<BloxorzPuzzle, wrong::either_end_wins>("either-end-wins")};

inline Board read(Scanner& input) { return input.rows(input.grid("R", "C", judge.sides), palette); }
inline std::string write(const Board& board) { return board.with_size(); }

inline Bloxorz::State block_on(const Board& board) {
  const std::vector<Cell> cells = board.find_first('X', 3);
  if (cells.empty()) throw InvalidBoard{message("missing-mark", "block", 'X')};
  if (cells.size() == 1) return {cells[0]};
  if (cells.size() > 2 || distance(cells[0], cells[1]) != 1) {
    throw InvalidBoard{message("not-a-block"), cells.back()};
  }
  return {cells[0],
          cells[0].row == cells[1].row ? Bloxorz::Pose::in_row : Bloxorz::Pose::in_column};
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const Bloxorz::State block = block_on(board);
  return space_of(BloxorzPuzzle(board, block, board.only('O', "goal")));
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.steps_or("Impossible");
}

inline constexpr Problem problem{.kind = BloxorzPuzzle::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .oddity = {"no-border", lacks_border},
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::bloxorz::poj_3322
