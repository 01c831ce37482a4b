// POJ 3414 Pots. Any shortest list of operations is right.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <string>

#include "puzzles/jugs/puzzle.hpp"

namespace statewave::jugs::poj_3414 {

inline constexpr Judge judge{.id = "poj-3414",
                             .header_numbers = 3,
                             .has_rows = false,
                             .one_case = true,
                             .sides = {1, 10},
                             .first_index = 0,
                             .output = Output::named,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline constexpr std::array ways{
    Way{.letter = 'A', .name = "fill-first", .sign = "FILL(1)"},
    Way{.letter = 'B', .name = "fill-second", .sign = "FILL(2)"},
    Way{.letter = 'C', .name = "drop-first", .sign = "DROP(1)"},
    Way{.letter = 'D', .name = "drop-second", .sign = "DROP(2)"},
    Way{.letter = 'E', .name = "first-to-second", .sign = "POUR(1,2)"},
    Way{.letter = 'F', .name = "second-to-first", .sign = "POUR(2,1)"}};

inline bool first_pot_only(const Jugs& jugs, Jugs::State state) {
  return state.cell.row == jugs.terms().wanted;
}

inline constexpr std::array slips{wrong_goal<JugsPuzzle, first_pot_only>("first-pot-only")};

inline Board read(Scanner& input) {
  const int first = input.number("A", 1, 100);
  const int second = input.number("B", 1, 100);
  return Board::listing({first, second, input.number("C", 1, std::max(first, second))});
}

inline std::string write(const Board& board) {
  return line_of(board.values[0], board.values[1], board.values[2]);
}

inline Jugs::Terms terms_of(const Board& board) {
  return {{board.values[0], board.values[1]}, false, board.values[2]};
}

inline Board stage(const Board& board) { return stage_of(terms_of(board)); }

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(JugsPuzzle(stage(board), ways, terms_of(board)));
}

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  if (!outcome.route) return "impossible";
  return outcome.steps_or("") + '\n' + joined(names_along(puzzle, *outcome.route), "\n");
}

inline Board random_pots(const Problem& /*problem*/, Style style, Random& random) {
  const int first = random.between(1, reach_of(style, 2, 100));
  const int second = random.between(1, reach_of(style, 2, 100));
  return Board::listing({first, second, random.between(1, std::max(first, second))});
}

inline constexpr PuzzleKind kind{"jugs", {}, by_listing<3, 1>(random_pots)};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::jugs::poj_3414
