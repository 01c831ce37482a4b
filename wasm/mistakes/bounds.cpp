#include "mistakes/bounds.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "edit/edit.hpp"

namespace statewave {

Move<Key> move_within(Margins margins, const AnySpace& right, const Key& state, int number) {
  const Move<Key> next = right.move(state, number);
  if (!next) return next;
  const Grid grid = right.board().grid;
  const Cell cell = grid.cell(static_cast<int>(next->cell));
  const bool is_within = std::min(cell.row, cell.col) >= margins.before &&
                         cell.row < grid.rows - margins.below &&
                         cell.col < grid.cols - margins.right;
  return is_within ? next : Refusal{"taken-for-wall", cell};
}

Board widened(Margins margins, const Problem& problem, Board board) {
  const auto [before, below, right] = margins;
  const Grid grid{board.grid.rows + before + below, board.grid.cols + before + right};
  if (std::max(grid.rows, grid.cols) > problem.kind.most_side) return board;
  // What lies in a corner or along the edges must not move out with them.
  std::vector<Pin> pins;
  for (const Mark& mark : problem.palette) {
    if (mark.is_written() || mark.placement == Placement::pointer) continue;
    for (const Cell cell : cells_marked(board, problem.palette, mark)) {
      pins.push_back({mark.symbols.front(), cell});
    }
  }
  board.pins.insert(board.pins.end(), pins.begin(), pins.end());
  return reframed(board, problem.palette, {-before, -before}, grid);
}

}  // namespace statewave
