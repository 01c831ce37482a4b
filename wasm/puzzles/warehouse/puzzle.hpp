// The warehouse's facets.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "edit/whole_board.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/warehouse/rules.hpp"

namespace statewave {

class WarehousePuzzle : public Warehouse {
 public:
  using Warehouse::Warehouse;

  // A mask has a bit for each cell.
  static constexpr PuzzleKind kind{"warehouse", by_painting, by_scattering, 8};

  // A move goes one cell, whatever is in the way.
  int estimate(const State& state) const { return distance(state.cell, goal_cell()); }

  std::vector<Field> fields() const {
    return {{"standing", board().grid.size()}, {"fallen", board().grid.size(), 1, 1}};
  }
  static Configuration pack(const State& state) { return {state.standing, state.fallen}; }
  static State unpack(Cell cell, const Configuration& crates) {
    return {cell, crates[0], crates[1]};
  }

  std::vector<Cell> cells_of(const State& /*state*/, int /*field*/, int bit) const {
    return {board().grid.cell(bit)};
  }

  std::vector<Piece> pieces(const State& state) const {
    std::vector<Piece> pieces;
    for (int index = 0; index < board().grid.size(); ++index) {
      const Cell cell = board().grid.cell(index);
      if (has(state.standing, cell)) pieces.push_back(piece(cell, board()[cell]));
      if (has(state.fallen, cell)) pieces.push_back(piece(cell, '1'));
    }
    pieces.push_back(piece(state.cell, '@'));
    return pieces;
  }

  // The classic solution keeps the board as a string, in a chained hash table.
  std::vector<Message> classic(const State& state) const {
    std::string text;
    for (int index = 0; index < board().grid.size(); ++index)
      text += classic_mark(pack(state), index);
    return {message("board-string", text), message("string-hash", classic_hash(pack(state))),
            message("hash-bucket", bucket(pack(state)), classic_buckets)};
  }

  std::uint32_t bucket(const Configuration& crates) const {
    return classic_hash(crates) % classic_buckets;
  }

 private:
  static constexpr std::uint32_t classic_buckets = 100'003;

  char classic_mark(const Configuration& crates, int index) const {
    if ((crates[0] >> index & 1) != 0) return board().marks[index];
    return (crates[1] >> index & 1) != 0 || board().marks[index] == 'E' ? '1' : '.';
  }

  std::uint32_t classic_hash(const Configuration& crates) const {
    std::uint32_t hash = 0;
    for (int index = 0; index < board().grid.size(); ++index) {
      hash = hash * 131 + classic_mark(crates, index);
    }
    return hash & 0x7FFFFFFF;
  }
};

}  // namespace statewave
