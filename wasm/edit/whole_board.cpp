#include "edit/whole_board.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace statewave {
namespace {

constexpr int handy_side = 8;
constexpr int handy_levels = 2;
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

Board resized_level(const Problem& problem, const Board& board, Grid grid) {
  const Judge& judge = problem.judge;
  Grid kept{std::min(board.grid.rows, grid.rows), std::min(board.grid.cols, grid.cols)};
  if (has_border(board, judge, Direction::down)) --kept.rows;
  if (has_border(board, judge, Direction::right)) --kept.cols;
  Board result = reframed(reframed(board, problem.palette, {}, kept), problem.palette, {}, grid);
  for (const Direction side : directions) {
    if (has_border(board, judge, side)) fill_side(result, side, judge.border);
  }
  return result;
}

}  // namespace

void draw_border(Board& board, const Judge& judge) {
  if (judge.border == 0) return;
  for (const Direction side : directions) fill_side(board, side, judge.border);
}

bool lacks_border(const Problem& problem, const Board& board) {
  const auto is_there = [&](Direction side) { return has_border(board, problem.judge, side); };
  return problem.judge.border != 0 && !std::ranges::all_of(directions, is_there);
}

Board cleared(const Problem& problem, Board board) {
  std::ranges::replace_if(
      board.marks, [](char mark) { return mark != gap; }, ground_of(problem.palette));
  draw_border(board, problem.judge);
  return board;
}

Board blank_board(const Problem& problem) {
  const Judge& judge = problem.judge;
  const int side = std::clamp(handy_side, judge.sides.least, judge.sides.most);
  const Board level = Board::filled({side, side}, ground_of(problem.palette));
  Board board = Board::joined(std::vector(std::min(handy_levels, judge.most_levels), level));
  // What moves begins at the top left, and what does not at the bottom right.
  const int margin = judge.border != 0 ? 1 : 0;
  for (const Mark& mark : problem.palette) {
    const int line = mark.moves ? margin : side - 1 - margin;
    if (mark.placement == Placement::pointer) board.pin(mark.symbols.front(), {line, line});
  }
  if (!judge.step_limit.empty()) board.numbers[std::string(judge.step_limit)] = ample_steps;
  return cleared(problem, std::move(board));
}

Board resized(const Problem& problem, const Board& board, Grid grid, int levels) {
  std::vector<Board> each = board.split();
  each.resize(levels, Board::filled(grid, ground_of(problem.palette)));
  for (Board& level : each) level = resized_level(problem, level, grid);
  return Board::joined(each);
}

}  // namespace statewave
