#include "generate/simpler.hpp"

#include <algorithm>
#include <utility>

#include "edit/edit.hpp"

namespace statewave {
namespace {

// Boards this small are tried cell by cell. Larger ones get there by halves.
constexpr int finest_division = 24;

// A run of rows, of columns or of levels.
struct Band {
  int first = 0;
  int count = 0;

  // Where a line is once the band is gone, and where one was before.
  int after(int at) const { return at < first ? at : std::max(at - count, first); }
  int before(int at) const { return at < first ? at : at + count; }
};

// Halves, then quarters, and so on.
std::vector<Band> bands_of(int length) {
  std::vector<Band> bands;
  for (int count = length / 2; count > 0 && count * finest_division >= length; count /= 2) {
    for (int end = length; end > 0; end -= count) {
      bands.push_back({std::max(end - count, 0), count});
    }
  }
  return bands;
}

Board flat_without(const Board& board, Palette palette, Band rows, Band cols) {
  const Grid grid{board.grid.rows - rows.count, board.grid.cols - cols.count};
  Board result = reframed(board, palette, {}, grid);
  for (int index = 0; index < grid.size(); ++index) {
    result.marks[index] =
        board[{rows.before(grid.cell(index).row), cols.before(grid.cell(index).col)}];
  }
  for (const auto& [symbol, cell] : board.pins) {
    result.pin(symbol, {std::min(rows.after(cell.row), grid.rows - 1),
                        std::min(cols.after(cell.col), grid.cols - 1)});
  }
  return result;
}

Board without(const Board& board, Palette palette, Band rows, Band cols, Band levels) {
  const std::vector<Board> all = board.split();
  std::vector<Board> kept;
  kept.reserve(all.size());
  for (int level = 0; level < board.levels.count - levels.count; ++level) {
    kept.push_back(flat_without(all[levels.before(level)], palette, rows, cols));
  }
  return Board::joined(kept);
}

// Clears the marks that may stand anywhere from a block of cells.
Board cleared(Board board, Palette palette, Cell corner, int side) {
  for (const Mark& mark : palette) {
    if (mark.placement != Placement::anywhere) continue;
    for (int row = corner.row; row < std::min(corner.row + side, board.grid.rows); ++row) {
      for (int col = corner.col; col < std::min(corner.col + side, board.grid.cols); ++col) {
        if (mark.has(board[{row, col}])) board[{row, col}] = ground_of(palette);
      }
    }
  }
  return board;
}

// Moves a mark that stands once a cell nearer to the middle, which lets an edge be cut off later.
Board centred(Board board, Palette palette, char symbol, Direction direction) {
  if (board.marks.find(symbol) == std::string::npos) return board;
  const Cell from = board.grid.cell(static_cast<int>(board.marks.find(symbol)));
  const Cell to = step(from, direction);
  const Grid level = board.level_grid();
  const Cell middle =
      board.levels.on_sheet(board.levels.level_of(from), {level.rows / 2, level.cols / 2});
  if (distance(to, middle) < distance(from, middle)) paint(board, palette, symbol, {&to, 1});
  return board;
}

void add_cuts(std::vector<Change>& changes, const Problem& problem, const Board& whole) {
  const auto cut = [&](Band rows, Band cols, Band levels = {}) {
    changes.emplace_back([=, palette = problem.palette](const Board& board) {
      return without(board, palette, rows, cols, levels);
    });
  };
  const Grid grid = whole.level_grid();
  const bool square = problem.judge.sides.square;
  for (const Band levels : bands_of(whole.levels.count)) cut({}, {}, levels);
  for (const Band rows : bands_of(grid.rows)) {
    if (!square) cut(rows, {});
    for (const Band cols : bands_of(square ? grid.cols : 0)) {
      if (cols.count == rows.count) cut(rows, cols);
    }
  }
  for (const Band cols : bands_of(square ? 0 : grid.cols)) cut({}, cols);
}

void add_clearings(std::vector<Change>& changes, Palette palette, Grid grid) {
  const int longer = std::max(grid.rows, grid.cols);
  for (int side = longer; side > 0 && side * finest_division >= longer; side /= 2) {
    for (int row = 0; row < grid.rows; row += side) {
      for (int col = 0; col < grid.cols; col += side) {
        changes.emplace_back(
            [=](Board board) { return cleared(std::move(board), palette, {row, col}, side); });
      }
    }
  }
}

void add_simpler_marks(std::vector<Change>& changes, Palette palette) {
  for (const Mark& mark : palette) {
    if (mark.placement == Placement::chain) {
      changes.emplace_back([=](Board board) {
        board[chain_of(board, mark).back()] = ground_of(palette);
        return board;
      });
    }
    for (const Direction direction : directions) {
      if (mark.placement != Placement::once) break;
      changes.emplace_back([=](Board board) {
        return centred(std::move(board), palette, mark.symbols.front(), direction);
      });
    }
  }
}

}  // namespace

std::vector<Change> simplifications(const Problem& problem, const Board& board) {
  std::vector<Change> changes;
  add_cuts(changes, problem, board);
  add_clearings(changes, problem.palette, board.grid);
  add_simpler_marks(changes, problem.palette);
  return changes;
}

}  // namespace statewave
