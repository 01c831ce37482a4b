// HDU 1495 非常可乐. A case is the two cups, which together hold the bottle.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "puzzles/jugs/puzzle.hpp"

namespace statewave::jugs::hdu_1495 {

inline constexpr Judge judge{.id = "hdu-1495",
                             .header_numbers = 3,
                             .has_rows = false,
                             .terminator = "0 0 0",
                             .sides = {2, 10},
                             .first_index = 0,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 32};

inline constexpr std::array ways{Way{.letter = 'A', .name = "bottle-to-first", .sign = "S→N"},
                                 Way{.letter = 'B', .name = "bottle-to-second", .sign = "S→M"},
                                 Way{.letter = 'C', .name = "first-to-bottle", .sign = "N→S"},
                                 Way{.letter = 'D', .name = "second-to-bottle", .sign = "M→S"},
                                 Way{.letter = 'E', .name = "first-to-second", .sign = "N→M"},
                                 Way{.letter = 'F', .name = "second-to-first", .sign = "M→N"}};

inline bool one_half_enough(const Jugs& jugs, Jugs::State state) {
  return jugs.holding_wanted(state) > 0;
}

inline constexpr std::array slips{wrong_goal<JugsPuzzle, one_half_enough>("one-half-enough")};

inline Board read(Scanner& input) {
  const int bottle = input.number("S", 2, 100);
  const int first = input.number("N", 1, bottle - 1);
  input.skip_blanks();
  const std::size_t at = input.offset();
  const int second = input.number("M", 1, bottle - 1);
  if (first + second != bottle)
    throw InvalidText{message("cups-differ", first + second, bottle), at};
  return Board::listing({first, second});
}

inline std::string write(const Board& board) {
  return line_of(board.values[0] + board.values[1], board.values[0], board.values[1]);
}

// No vessel can hold half of an odd number.
inline Jugs::Terms terms_of(const Board& board) {
  const int bottle = board.values[0] + board.values[1];
  return {{board.values[0], board.values[1]}, true, bottle % 2 == 0 ? bottle / 2 : -1, 2};
}

inline Board stage(const Board& board) { return stage_of(terms_of(board)); }

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(JugsPuzzle(stage(board), ways, terms_of(board)));
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.steps_or("NO");
}

inline Board random_cups(const Problem& /*problem*/, Style style, Random& random) {
  const int bottle = random.between(2, reach_of(style, 2, 100));
  const int first = random.between(1, bottle - 1);
  return Board::listing({first, bottle - first});
}

inline constexpr PuzzleKind kind{"jugs", {}, by_listing<2, 1>(random_cups)};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::jugs::hdu_1495
