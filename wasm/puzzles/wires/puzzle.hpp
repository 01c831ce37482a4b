// The wires' facets.
#pragma once

#include <optional>
#include <vector>

#include "edit/whole_board.hpp"
#include "engine/answers.hpp"
#include "engine/cell_only.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/wires/rules.hpp"

namespace statewave {

class WiresPuzzle : public CellOnly<Wires> {
 public:
  using CellOnly::CellOnly;

  static constexpr PuzzleKind kind{"wires", by_painting, by_scattering};

  static std::vector<Message> classic(const State& state) {
    return {message("cost-table", state.cell.row, state.cell.col)};
  }
  static std::optional<Reason> why_no_way(bool /*goal_covered*/) { return Reason{"odd-corner"}; }
};

}  // namespace statewave
