// The facets of a puzzle whose state is its cell and nothing more.
#pragma once

#include <vector>

#include "core/key.hpp"
#include "core/palette.hpp"

namespace statewave {

template <class Base>
class CellOnly : public Base {
 public:
  using Base::Base;
  using typename Base::State;

  static std::vector<Field> fields() { return {}; }
  static Configuration pack(const State& /*state*/) { return {}; }
  static State unpack(Cell cell, const Configuration& /*nothing*/) { return {cell}; }
  static std::vector<Piece> pieces(const State& state) { return {piece(state.cell, 'S')}; }
};

}  // namespace statewave
