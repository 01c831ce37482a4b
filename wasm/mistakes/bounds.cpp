#include "mistakes/bounds.hpp"

#include <algorithm>

#include "edit/edit.hpp"

namespace statewave {

bool Bounds::admits(Grid grid, Cell cell) const {
  return std::min(cell.row, cell.col) >= -before && cell.row < grid.rows + below &&
         cell.col < grid.cols + right;
}

Board Bounds::widened(const Board& board, Palette palette, Sides sides) const {
  const Grid grid{board.grid.rows + before + below, board.grid.cols + before + right};
  // Rules may count on the judge's largest size.
  if (before + below + right <= 0 || std::max(grid.rows, grid.cols) > sides.most) return board;
  return reframed(board, palette, {-before, -before}, grid);
}

Bounds bounds_of(Slip slip) {
  const auto* found = std::ranges::find(bounds_slips, slip, &Bounds::slip);
  return found == bounds_slips.end() ? Bounds() : *found;
}

}  // namespace statewave
