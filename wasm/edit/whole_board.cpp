#include "edit/whole_board.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "edit/edit.hpp"

namespace statewave {
namespace {

constexpr int handy_side = 8;
constexpr int ample_steps = 100;

std::vector<Cell> cells_on(Grid grid, Direction side) {
  std::vector<Cell> cells;
  for (int index = 0; index < grid.size(); ++index) {
    if (!grid.contains(step(grid.cell(index), side))) cells.push_back(grid.cell(index));
  }
  return cells;
}

bool has_border(const Board& board, const Judge& judge, Direction side) {
  return judge.border != 0 && std::ranges::all_of(cells_on(board.grid, side), [&](Cell cell) {
           return board[cell] == judge.border;
         });
}

void fill_side(Board& board, Direction side, char symbol) {
  for (const Cell cell : cells_on(board.grid, side)) board[cell] = symbol;
}

}  // namespace

void draw_border(Board& board, const Judge& judge) {
  if (judge.border == 0) return;
  for (const Direction side : directions) fill_side(board, side, judge.border);
}

Board cleared(Board board, Palette palette, const Judge& judge) {
  std::ranges::fill(board.marks, ground_of(palette));
  draw_border(board, judge);
  if (const Mark* mark = find_mark(palette, Placement::shuffled)) {
    board.marks.replace(0, mark->symbols.size(), mark->symbols);
  }
  return board;
}

Board blank_board(Palette palette, const Judge& judge) {
  const int side = std::clamp(handy_side, judge.sides.least, judge.sides.most);
  Board board = Board::filled({side, side}, ground_of(palette));
  if (find_mark(palette, Placement::pointer) != nullptr) board.point_at({0, 0});
  if (!judge.step_limit.empty()) board.numbers[std::string(judge.step_limit)] = ample_steps;
  return cleared(std::move(board), palette, judge);
}

Board resized(const Board& board, Palette palette, const Judge& judge, Grid grid) {
  Grid kept{std::min(board.grid.rows, grid.rows), std::min(board.grid.cols, grid.cols)};
  if (has_border(board, judge, Direction::down)) --kept.rows;
  if (has_border(board, judge, Direction::right)) --kept.cols;
  Board result = reframed(reframed(board, palette, {}, kept), palette, {}, grid);
  for (const Direction side : directions) {
    if (has_border(board, judge, side)) fill_side(result, side, judge.border);
  }
  return result;
}

}  // namespace statewave
