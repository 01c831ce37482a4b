// Luogu P1379 八数码难题. The goal is a ring round the blank, which no board of POJ 1077's can
// reach.
#pragma once

#include <array>
#include <string>

#include "engine/answers.hpp"
#include "engine/slips.hpp"
#include "puzzles/eight/mistakes.hpp"
#include "puzzles/eight/puzzle.hpp"
#include "puzzles/eight/shapes.hpp"

namespace statewave::eight::luogu_p1379 {

inline constexpr Judge judge{.id = "luogu-p1379",
                             .header_numbers = 1,
                             .has_rows = false,
                             .one_case = true,
                             .sides = {3, 3, true},
                             .promise = Promise::a_way,
                             .may_start_on_goal = true};

inline constexpr std::array palette{Mark{"blank", "0", Placement::ground},
                                    Mark{"tile", "12345678", Placement::anywhere, true}};

// Read as a number, a board that opens with its blank has none to move.
inline Move<Ring::State> zero_lost(const Ring& game, Ring::State state, int number) {
  const auto next = Ring::move(state, number);
  return next && game.board().marks.front() == '0' ? Refusal{"move-not-tried", next->cell} : next;
}

inline constexpr std::array slips{
    needs_a_move, wrong_move<TilesPuzzle<Ring>, wrong::rows_wrap<Ring>>("rows-wrap"),
    wrong_move<TilesPuzzle<Ring>, zero_lost>("zero-lost")};

inline Board read(Scanner& input) { return input.loose_cells(Ring::grid, palette); }

inline std::string write(const Board& board) { return board.marks + '\n'; }

inline constexpr Problem problem{.kind = TilesPuzzle<Ring>::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .effort_per_state = 3,
                                 .read = read,
                                 .write = write,
                                 .make = sliding<Ring>,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::eight::luogu_p1379
