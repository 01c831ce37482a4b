// The arrows' facets.
#pragma once

#include <vector>

#include "edit/whole_board.hpp"
#include "engine/answers.hpp"
#include "engine/cell_only.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/arrows/rules.hpp"

namespace statewave {

// Each way is as likely as any other, which scattering over one of them would not make it.
inline Board random_arrows(const Problem& /*problem*/, Style style, Random& random) {
  Board board = Board::filled(style.grid, '1');
  for (char& mark : board.marks) mark = static_cast<char>('1' + random.below(4));
  return board;
}

class ArrowsPuzzle : public CellOnly<Arrows> {
 public:
  using CellOnly::CellOnly;

  static constexpr PuzzleKind kind{"arrows", by_painting, {random_arrows, mutate, simplifications}};

  static std::vector<Message> classic(const State& state) {
    return {message("cost-table", state.cell.row, state.cell.col)};
  }
};

}  // namespace statewave
