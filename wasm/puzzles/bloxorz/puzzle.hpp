// Bloxorz's facets.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "edit/whole_board.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/bloxorz/rules.hpp"

namespace statewave {

class BloxorzPuzzle : public Bloxorz {
 public:
  using Bloxorz::Bloxorz;

  static constexpr PuzzleKind kind{"bloxorz", by_painting, by_scattering};

  // A roll moves the block's top left cell by two at most.
  int estimate(const State& state) const { return (distance(state.cell, goal_cell()) + 1) / 2; }
  std::vector<State> goals() const { return {{goal_cell(), Pose::upright}}; }

  static std::vector<Field> fields() { return {{"pose", 1, 2}}; }
  static Configuration pack(const State& state) { return {static_cast<std::uint64_t>(state.pose)}; }
  static State unpack(Cell cell, const Configuration& pose) {
    return {cell, static_cast<Pose>(pose[0])};
  }

  static std::vector<Cell> cells_of(const State& state, int /*field*/, int /*part*/) {
    if (state.pose == Pose::upright) return {state.cell};
    return {state.cell, far_end(state)};
  }

  static std::vector<Piece> pieces(const State& state) {
    if (state.pose == Pose::upright) return {piece(state.cell, 'X')};
    return {piece(state.cell, 'X'), piece(far_end(state), 'X')};
  }

  static std::vector<Message> classic(const State& state) {
    return {message("pose-table", state.cell.row, state.cell.col, pack(state)[0])};
  }

  static std::optional<Reason> why_no_way(bool goal_covered) {
    if (goal_covered) return Reason{"never-upright"};
    return std::nullopt;
  }
};

}  // namespace statewave
