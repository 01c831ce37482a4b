// The magic sheet's facets.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/key.hpp"
#include "core/palette.hpp"
#include "puzzles/eight/magic_rules.hpp"

namespace statewave {

inline constexpr std::array magic_palette{Mark{"floor", ".", Placement::ground},
                                          Mark{"tile", "12345678", Placement::anywhere, true}};

class MagicPuzzle : public Magic {
 public:
  using Magic::Magic;

  static constexpr bool is_searched_by_key = true;

  static std::vector<Field> fields() { return {{"clockwise", 8, 3}}; }

  static Configuration pack(const State& state) {
    std::uint64_t bits = 0;
    for (int place = 0; place < 8; ++place)
      bits |= (state.order[place] - std::uint64_t{1}) << 3 * place;
    return {bits};
  }

  static State unpack(Cell cell, const Configuration& bits) {
    State state{cell};
    for (int place = 0; place < 8; ++place) state.order[place] = 1 + (bits[0] >> 3 * place & 7);
    return state;
  }

  static std::vector<Cell> cells_of(const State& /*state*/, int /*field*/, int place) {
    return {cell_of(place)};
  }
  static std::vector<Piece> pieces(const State& state) {
    return scene_of(sheet_of(state.order), magic_palette).pieces;
  }
};

}  // namespace statewave
