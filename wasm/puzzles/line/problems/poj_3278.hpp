// POJ 3278 Catch That Cow.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <string>

#include "engine/answers.hpp"
#include "engine/sheet.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/listing.hpp"
#include "puzzles/line/rules.hpp"
#include "text/scanner.hpp"

namespace statewave::line::poj_3278 {

inline constexpr int most_point = 100'000;

inline constexpr Judge judge{.id = "poj-3278",
                             .header_numbers = 2,
                             .has_rows = false,
                             .one_case = true,
                             .sides = {1, 317},
                             .first_index = 0,
                             .promise = Promise::a_way,
                             .may_start_on_goal = true,
                             .time_limit_ms = 2000,
                             .memory_limit_mb = 64};

inline Move<Doubling::State> never_past_cow(const Doubling& line, Doubling::State state,
                                            int number) {
  const auto next = line.move(state, number);
  const int end = std::max(line.starts().front().index, line.board().grid.index(line.goal_cell()));
  return next && next->index > end ? Refusal{"move-not-tried", line.cell_of(*next)} : next;
}

inline constexpr std::array slips{needs_a_move,
                                  wrong_move<Doubling, never_past_cow>("never-past-cow")};

inline Board read(Scanner& input) {
  const int farmer = input.number("N", 0, most_point);
  return Board::listing({farmer, input.number("K", 0, most_point)});
}

inline std::string write(const Board& board) { return line_of(board.values[0], board.values[1]); }

// No shortest route goes further than this.
inline Board stage(const Board& board) {
  const int farmer = board.values[0];
  const int cow = board.values[1];
  return sheet_of(std::min(most_point, std::max(farmer, 2 * cow)) + 1, farmer, cow);
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(Doubling(stage(board)));
}

inline Board random_pair(const Problem& /*problem*/, Style style, Random& random) {
  const int cow = random.between(0, reach_of(style, 1, most_point));
  return Board::listing(
      {random.between(0, random.one_in(4) ? reach_of(style, 1, most_point) : cow), cow});
}

inline constexpr PuzzleKind kind{"line", {}, by_listing<2, 1>(random_pair)};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = sheet_palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::line::poj_3278
