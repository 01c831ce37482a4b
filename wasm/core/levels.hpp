// The levels of a board in three dimensions. They lie side by side on one sheet, with a gap above
// and between them, so that a cell of any board is a row and a column.
#pragma once

#include "core/grid.hpp"

namespace statewave {

// The mark of a cell that is on no level.
inline constexpr char gap = ' ';

struct Levels {
  // A board of one level is its own sheet, and the rest of this means nothing.
  int count = 1;
  Grid each = {};
  // How many lie in a row.
  int across = 1;

  // As a sheet that is somewhat wider than tall, like a screen.
  static constexpr Levels of(int count, Grid each) {
    Levels levels{count, each, 1};
    while (levels.across < count && 4 * levels.sheet().cols < 5 * levels.sheet().rows) {
      ++levels.across;
    }
    return levels;
  }

  constexpr Grid sheet() const {
    return {(count + across - 1) / across * (each.rows + 1), (across * (each.cols + 1)) - 1};
  }

  constexpr int level_of(Cell cell) const {
    if (count == 1) return 0;
    return cell.row / (each.rows + 1) * across + cell.col / (each.cols + 1);
  }

  // A cell of the sheet as a cell of its level, and back.
  constexpr Cell within(Cell cell) const { return cell - corner(level_of(cell)); }
  constexpr Cell on_sheet(int level, Cell cell) const { return corner(level) + cell; }

  // The same cell with the levels one under another and no gaps, as input has them.
  constexpr Cell stacked(Cell cell) const {
    return within(cell) + Cell{level_of(cell) * each.rows, 0};
  }

  constexpr bool has(int level) const { return level >= 0 && level < count; }

  bool operator==(const Levels&) const = default;

 private:
  constexpr Cell corner(int level) const {
    if (count == 1) return {};
    return {level / across * (each.rows + 1) + 1, level % across * (each.cols + 1)};
  }
};

}  // namespace statewave
