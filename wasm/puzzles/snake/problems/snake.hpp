// Codeforces 225D Snake. The head may follow the tail.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/snake/mistakes.hpp"

namespace statewave::snake::codeforces_225d {

inline constexpr Judge judge{.id = "snake",
                             .has_precedence = true,
                             .header_numbers = 2,
                             .one_case = true,
                             .sides = {1, 15},
                             .time_limit_ms = 4000,
                             .memory_limit_mb = 256};

using Rules = SnakePuzzle<judge.sides.most>;

inline constexpr std::array palette{Mark{"empty", ".", Placement::ground}, Mark{"wall", "#"},
                                    Mark{"apple", "@", Placement::once},
                                    Mark{"snake", "123456789", Placement::chain, true}};
inline constexpr std::array slips{wrong_move<Rules, wrong::tail_blocks>("tail-blocks"),
                                  wrong_move<Rules, wrong::body_ignored>("body-ignored")};

inline Board read(Scanner& input) { return input.rows(input.grid("n", "m", judge.sides), palette); }
inline std::string write(const Board& board) { return board.with_size(); }

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const Cell apple = board.only('@', "apple");
  return space_of(Rules(board, body_on(board, 3), apple, Snake::Tail::leaves));
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::snake::codeforces_225d
