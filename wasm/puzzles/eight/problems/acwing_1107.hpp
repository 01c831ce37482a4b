// AcWing 1107 魔板. A case is the target, and only the first of the shortest routes is right.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/answers.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/listing.hpp"
#include "puzzles/eight/magic_puzzle.hpp"
#include "text/scanner.hpp"

namespace statewave::eight::acwing_1107 {

inline constexpr Judge judge{.id = "acwing-1107",
                             .header_numbers = 8,
                             .has_rows = false,
                             .one_case = true,
                             .sides = {1, 5},
                             .promise = Promise::a_way,
                             .may_start_on_goal = true,
                             .output = Output::letters,
                             .route_letters = "ABC",
                             .wants_first_route = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline Board bottom_row_forwards(const Problem& /*problem*/, Board board) {
  std::ranges::reverse(std::span(board.values).subspan(4));
  return board;
}

inline constexpr std::array slips{Slip{"bottom-row-forwards", bottom_row_forwards}, needs_a_move};

inline Board read(Scanner& input) {
  std::vector<int> tiles;
  while (tiles.size() < 8) {
    input.skip_blanks();
    const std::size_t at = input.offset();
    const int tile = input.number("tile", 1, 8);
    if (std::ranges::count(tiles, tile) > 0)
      throw InvalidText{message("second-mark", "tile", tile), at};
    tiles.push_back(tile);
  }
  return Board::listing(std::move(tiles));
}

inline std::string write(const Board& board) {
  std::string text;
  for (const int tile : board.values) text += std::to_string(tile) + ' ';
  text.back() = '\n';
  return text;
}

inline Board stage(const Board& /*board*/) { return Magic::sheet_of(Magic::first_order); }

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  Magic::Order target{};
  std::ranges::copy(board.values, target.begin());
  return space_of(MagicPuzzle(target));
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  if (!outcome.route || outcome.route->moves.empty()) return outcome.steps_or("-1");
  return outcome.steps_or("") + '\n' + spelled(*outcome.route, judge.route_letters);
}

inline Board random_target(const Problem& /*problem*/, Style style, Random& random) {
  Magic::State state = Magic::starts().front();
  for (int left = random.between(0, 3 * style.grid.size()); left > 0; --left)
    state = *Magic::move(state, random.below(3));
  return Board::listing({state.order.begin(), state.order.end()});
}

inline void trade_two(const Problem& /*problem*/, Board& board, Random& random) {
  const int first = random.below(8);
  std::swap(board.values[first], board.values[random.below(8)]);
}

// One tile at a time goes home.
inline std::vector<Change> homecomings(const Problem& /*problem*/, const Board& /*board*/) {
  std::vector<Change> changes;
  for (const int tile : Magic::first_order) {
    changes.emplace_back([=](Board board) {
      std::iter_swap(std::ranges::find(board.values, tile), board.values.begin() + tile - 1);
      return board;
    });
  }
  return changes;
}

inline constexpr PuzzleKind kind{"eight", {}, {random_target, trade_two, homecomings}};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = magic_palette,
                                 .slips = slips,
                                 .effort_per_state = 8,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::eight::acwing_1107
