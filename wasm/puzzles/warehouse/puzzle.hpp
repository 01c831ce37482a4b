// The warehouse's facets.
#pragma once

#include <array>
#include <cstddef>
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
    const std::uint32_t hash = classic_hash(pack(state));
    return {message("board-string", text), message("string-hash", hash),
            message("hash-bucket", hash % classic_buckets, classic_buckets)};
  }

  // It is asked about millions of layouts. The hash is a sum over the cells, so what each byte of
  // a layout adds to that of the bare floor is looked up.
  ConfigurationTest shares_bucket(const Configuration& own) const {
    const std::uint32_t bare = classic_hash({});
    std::vector<std::array<std::uint32_t, 256>> added(sizeof(Configuration));
    for (std::size_t byte = 0; byte < added.size(); ++byte) {
      for (std::uint64_t value = 0; value < 256; ++value) {
        Configuration crates{};
        crates[byte / 8] = value << byte % 8 * 8;
        added[byte][value] = classic_hash(crates) - bare;
      }
    }
    return
        [bare, added, bucket = classic_hash(own) % classic_buckets](const Configuration& crates) {
          std::uint32_t hash = bare;
          const auto* table = added.data();
          for (std::uint64_t word : crates) {
#pragma GCC unroll 8
            for (int byte = 0; byte < 8; ++byte, word >>= 8) hash += (*table++)[word & 0xFF];
          }
          return (hash & hash_mask) % classic_buckets == bucket;
        };
  }

 private:
  static constexpr std::uint32_t classic_buckets = 100'003;
  static constexpr std::uint32_t hash_mask = 0x7FFFFFFF;

  char classic_mark(const Configuration& crates, int index) const {
    if ((crates[0] >> index & 1) != 0) return board().marks[index];
    return (crates[1] >> index & 1) != 0 || board().marks[index] == 'E' ? '1' : '.';
  }

  std::uint32_t classic_hash(const Configuration& crates) const {
    std::uint32_t hash = 0;
    for (int index = 0; index < board().grid.size(); ++index) {
      hash = hash * 131 + classic_mark(crates, index);
    }
    return hash & hash_mask;
  }
};

}  // namespace statewave
