// Luogu P1135 奇怪的电梯. A case is A, B and each floor's K.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/answers.hpp"
#include "engine/sheet.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/listing.hpp"
#include "puzzles/line/rules.hpp"
#include "text/scanner.hpp"

namespace statewave::line::luogu_p1135 {

inline constexpr int most_floors = 200;

inline constexpr Judge judge{.id = "luogu-p1135",
                             .header_numbers = 3,
                             .has_rows = false,
                             .one_case = true,
                             .sides = {1, 15},
                             .may_start_on_goal = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 128};

inline Move<Lift::State> first_floor_lost(const Lift& lift, Lift::State state, int number) {
  const auto next = lift.move(state, number);
  return next && next->index == 0 ? Refusal{"move-not-tried", lift.cell_of(*next)} : next;
}

inline Move<Lift::State> stops_at_end(const Lift& lift, Lift::State state, int number) {
  const auto next = lift.move(state, number);
  return next ? next
              : Lift::State{number == 0 ? static_cast<int>(lift.board().values.size()) - 1 : 0};
}

inline constexpr std::array slips{wrong_move<Lift, first_floor_lost>("first-floor-lost"),
                                  wrong_move<Lift, stops_at_end>("stops-at-end"), needs_a_move};

inline Board read(Scanner& input) {
  const int floors = input.number("N", 1, most_floors);
  std::vector<int> values;
  for (const char* name : {"A", "B"}) values.push_back(input.number(name, 1, floors));
  while (std::ssize(values) < floors + 2) values.push_back(input.number("K", 0, floors));
  return Board::listing(std::move(values));
}

inline std::string write(const Board& board) {
  std::vector<std::string> jumps;
  for (const int jump : std::span(board.values).subspan(2)) jumps.push_back(std::to_string(jump));
  return line_of(static_cast<int>(jumps.size()), board.values[0], board.values[1]) +
         joined(jumps, " ") + '\n';
}

inline Board stage(const Board& board) {
  Board sheet =
      sheet_of(static_cast<int>(board.values.size()) - 2, board.values[0] - 1, board.values[1] - 1);
  sheet.values.assign(board.values.begin() + 2, board.values.end());
  return sheet;
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(Lift(stage(board)));
}

inline Board random_building(const Problem& /*problem*/, Style style, Random& random) {
  const int most = reach_of(style, 1, most_floors);
  const int floors = style.is_full ? most : random.between(1, most);
  const int longest = random.between(1, floors / 2 + 1);
  std::vector<int> values(floors + 2);
  for (int at = 0; at < floors + 2; ++at)
    values[at] = at < 2 ? random.between(1, floors) : random.between(0, longest);
  return Board::listing(std::move(values));
}

inline constexpr PuzzleKind kind{"line", {}, by_listing<2, 1>(random_building)};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = sheet_palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::line::luogu_p1135
