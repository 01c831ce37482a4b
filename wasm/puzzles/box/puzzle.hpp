// The box's facets.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "edit/whole_board.hpp"
#include "engine/answers.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/box/rules.hpp"

namespace statewave {

class BoxPuzzle : public Box {
 public:
  using Box::Box;

  static constexpr PuzzleKind kind{"box", by_painting, by_scattering};
  static constexpr bool is_searched_by_key = true;
  static constexpr bool has_quick_move = true;

  std::vector<Field> fields() const {
    return {{"box", 1, KeyLayout(board().grid, {}).cell_bits()}};
  }
  Configuration pack(const State& state) const {
    return {static_cast<std::uint64_t>(board().grid.index(state.box))};
  }
  // A key from outside may put the box off the board.
  State unpack(Cell cell, const Configuration& box) const {
    return {cell, board().grid.cell(std::min(static_cast<int>(box[0]), board().grid.size() - 1))};
  }

  static std::vector<Cell> cells_of(const State& state, int /*field*/, int /*part*/) {
    return {state.box};
  }
  static std::vector<Piece> pieces(const State& state) {
    return {piece(state.box, 'B'), piece(state.cell, 'S')};
  }
  static std::vector<Message> classic(const State& state) {
    return {message("box-table", state.cell.row, state.cell.col, state.box.row, state.box.col)};
  }
};

}  // namespace statewave
