// The wires' facets.
#pragma once

#include <optional>
#include <vector>

#include "edit/whole_board.hpp"
#include "engine/answers.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/wires/rules.hpp"

namespace statewave {

class WiresPuzzle : public Wires {
 public:
  using Wires::Wires;

  static constexpr PuzzleKind kind{"wires", by_painting, by_scattering};
  static constexpr bool is_searched_by_key = true;
  static constexpr bool has_quick_move = true;

  static std::vector<Field> fields() { return {}; }
  static Configuration pack(const State& /*state*/) { return {}; }
  static State unpack(Cell cell, const Configuration& /*nothing*/) { return {cell}; }
  static std::vector<Piece> pieces(const State& state) { return {piece(state.cell, 'S')}; }

  static std::vector<Message> classic(const State& state) {
    return {message("cost-table", state.cell.row, state.cell.col)};
  }
  static std::optional<Reason> why_no_way(bool /*goal_covered*/) { return Reason{"odd-corner"}; }
};

}  // namespace statewave
