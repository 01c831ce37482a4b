// The jugs' facets, and their stage.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "engine/answers.hpp"
#include "engine/cell_only.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/listing.hpp"
#include "puzzles/jugs/rules.hpp"
#include "text/scanner.hpp"

namespace statewave::jugs {

class JugsPuzzle : public CellOnly<Jugs> {
 public:
  using CellOnly::CellOnly;

  static constexpr bool is_searched_by_key = true;

  std::string label(const State& state) const {
    const auto [bottle, first, second] = amounts(state);
    const std::string two = std::to_string(first) + ", " + std::to_string(second);
    return '(' + (terms().has_bottle ? std::to_string(bottle) + ", " + two : two) + ')';
  }

  static std::vector<Message> classic(const State& state) {
    return {message("amounts-table", state.cell.row, state.cell.col)};
  }

  std::optional<Reason> why_no_way(bool /*goal_covered*/) const {
    const int unit = std::gcd(terms().sizes[0], terms().sizes[1]);
    if (terms().wanted < 0) return Reason{"odd-bottle"};
    if (terms().wanted % unit == 0) return std::nullopt;
    return message("not-a-multiple", unit, terms().wanted);
  }
};

inline constexpr std::array palette{Mark{"floor", ".", Placement::ground}, Mark{"goal", "T"},
                                    Mark{"start", "S", Placement::corner, true}};

// The grid of amounts, with room beside it for the vessels, whose sizes are its values.
inline Board stage_of(Jugs::Terms terms) {
  const auto [first, second] = terms.sizes;
  const Grid grid{std::max(first + 1, (second + 1) / 3),
                  second + 1 + std::max(4, std::max(first, second / 2) + 1)};
  Board board = Board::filled(grid, gap);
  const Jugs jugs({}, {}, terms);
  for (int index = 0; index < (first + 1) * (second + 1); ++index) {
    const Cell cell = Grid{first + 1, second + 1}.cell(index);
    board[cell] = jugs.is_goal({cell}) ? 'T' : '.';
  }
  board.values = {first, second};
  if (terms.has_bottle) board.values.push_back(first + second);
  return board;
}

}  // namespace statewave::jugs
