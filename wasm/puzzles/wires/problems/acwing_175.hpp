// AcWing 175 电路维修.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "edit/edit.hpp"
#include "puzzles/wires/puzzle.hpp"
#include "text/scanner.hpp"

namespace statewave::wires::acwing_175 {

inline constexpr Judge judge{.id = "acwing-175",
                             .hallmarks = "/\\",
                             .has_slashes = true,
                             .header_numbers = 2,
                             .opening_lines = {1, 2},
                             .is_counted = true,
                             .most_cases = 5,
                             .sides = {1, 500},
                             .first_index = 0,
                             .may_wall_ends = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 256};

inline constexpr std::array palette{
    Mark{"falling-wire", "\\", Placement::ground}, Mark{"rising-wire", "/"},
    Mark{"goal", "T", Placement::far_corner}, Mark{"start", "S", Placement::corner, true}};

// The wire is looked up at the corner that the move leaves, whichever way it goes.
inline Move<Wires::State> corner_for_square(const Wires& wires, Wires::State state, int number) {
  const auto next = wires.move(state, number);
  if (!next) return next;
  return {*next,
          wires.board()[state.cell] == Wires::wire_along(Wires::ways()[number].offset) ? 0 : 1};
}

inline constexpr std::array slips{settled_when_pushed, weights_ignored,
                                  wrong_move<WiresPuzzle, corner_for_square>("corner-for-square")};

inline Board read(Scanner& input) { return input.rows(input.grid("R", "C", judge.sides), palette); }

inline std::string write(const Board& board) { return board.with_size(); }

inline Board stage(const Board& board) {
  return reframed(board, palette, {}, {board.grid.rows + 1, board.grid.cols + 1});
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(WiresPuzzle(stage(board)));
}

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  return cost_or(puzzle, outcome, "NO SOLUTION");
}

inline constexpr Problem problem{.kind = WiresPuzzle::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::wires::acwing_175
