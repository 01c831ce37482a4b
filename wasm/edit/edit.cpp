#include "edit/edit.hpp"

#include <algorithm>
#include <cstdlib>

namespace statewave {
namespace {

// A quick drag skips cells. This fills them in, so that each cell touches the one before.
std::vector<Cell> unbroken(std::span<const Cell> stroke, Grid grid) {
  std::vector<Cell> cells;
  for (const Cell target : stroke) {
    if (!grid.contains(target)) continue;
    if (cells.empty()) cells.push_back(target);
    while (cells.back() != target) {
      const Cell at = cells.back();
      const bool upright = std::abs(target.row - at.row) > std::abs(target.col - at.col);
      const Cell in_line = upright ? Cell{target.row, at.col} : Cell{at.row, target.col};
      cells.push_back(step(at, direction_between(at, in_line)));
    }
  }
  return cells;
}

void erase(Board& board, Palette palette, const Mark& mark) {
  std::ranges::replace_if(
      board.marks, [&](char symbol) { return mark.has(symbol); }, ground_of(palette));
}

void lay_chain(Board& board, Palette palette, const Mark& mark, const std::vector<Cell>& path) {
  erase(board, palette, mark);
  for (std::size_t link = 0; link < path.size(); ++link) board[path[link]] = mark.symbols[link];
}

void draw_chain(Board& board, Palette palette, const Mark& mark, const std::vector<Cell>& stroke) {
  std::vector<Cell> path = chain_of(board, mark);
  const bool extends = stroke.size() == 1 && !path.empty() && path.size() < mark.symbols.size() &&
                       distance(path.back(), stroke.front()) == 1;
  if (!extends) path.clear();
  for (const Cell cell : stroke) {
    // Dragging back over the chain shortens it.
    path.erase(std::ranges::find(path, cell), path.end());
    path.push_back(cell);
  }
  path.resize(std::min(path.size(), mark.symbols.size()));
  lay_chain(board, palette, mark, path);
}

// A chain that has lost a link loses what came after it.
void trim_chains(Board& board, Palette palette) {
  for (const Mark& mark : palette) {
    if (mark.placement == Placement::chain) lay_chain(board, palette, mark, chain_of(board, mark));
  }
}

}  // namespace

std::vector<Cell> chain_of(const Board& board, const Mark& mark) {
  std::vector<Cell> chain;
  std::size_t index = 0;
  for (std::size_t link = 0; link < mark.symbols.size(); ++link) {
    // A chain may repeat one symbol.
    const bool repeats = link > 0 && mark.symbols[link] == mark.symbols[link - 1];
    index = board.marks.find(mark.symbols[link], repeats ? index + 1 : 0);
    if (index == std::string::npos) break;
    chain.push_back(board.grid.cell(static_cast<int>(index)));
  }
  return chain;
}

void paint(Board& board, Palette palette, char symbol, std::span<const Cell> stroke) {
  const auto mark =
      std::ranges::find_if(palette, [&](const Mark& each) { return each.has(symbol); });
  std::vector<Cell> cells = unbroken(stroke, board.grid);
  std::erase_if(cells, [&](Cell cell) { return !board.has(cell); });
  if (mark == palette.end() || cells.empty()) return;
  switch (mark->placement) {
    case Placement::ground:
    case Placement::anywhere:
      for (const Cell cell : cells) board[cell] = symbol;
      break;
    case Placement::once:
      erase(board, palette, *mark);
      board[cells.back()] = symbol;
      break;
    case Placement::chain:
      draw_chain(board, palette, *mark, cells);
      break;
    case Placement::pointer:
      board.pin(symbol, cells.back());
      break;
    default:
      break;
  }
  trim_chains(board, palette);
}

Board reframed(const Board& board, Palette palette, Cell corner, Grid grid) {
  Board result = Board::filled(grid, ground_of(palette));
  result.numbers = board.numbers;
  result.notation = board.notation;
  const int first = std::max(corner.col, 0);
  const int kept = std::min(corner.col + grid.cols, board.grid.cols) - first;
  for (int row = 0; row < grid.rows && kept > 0; ++row) {
    const Cell source{corner.row + row, first};
    if (board.grid.contains(source))
      board.marks.copy(&result[source - corner], kept, board.grid.index(source));
  }
  for (const auto& [symbol, cell] : board.pins) {
    result.pins.push_back({symbol,
                           {std::clamp(cell.row - corner.row, 0, grid.rows - 1),
                            std::clamp(cell.col - corner.col, 0, grid.cols - 1)}});
  }
  trim_chains(result, palette);
  return result;
}

}  // namespace statewave
