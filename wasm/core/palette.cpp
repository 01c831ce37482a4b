#include "core/palette.hpp"

#include <algorithm>

namespace statewave {
namespace {

std::vector<Cell> open_rim(const Board& board, Palette palette) {
  const auto [rows, cols] = board.grid;
  std::vector<Cell> cells;
  for (int index = 0; index < board.grid.size(); ++index) {
    const Cell cell = board.grid.cell(index);
    if (cell.row > 0 && cell.col > 0 && cell.row < rows - 1 && cell.col < cols - 1) continue;
    const bool is_pinned = std::ranges::count(board.pins, cell, &Pin::cell) > 0;
    if (board[cell] == ground_of(palette) && !is_pinned) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

const Mark* find_mark(Palette palette, Placement placement) {
  const auto mark = std::ranges::find(palette, placement, &Mark::placement);
  return mark == palette.end() ? nullptr : &*mark;
}

std::optional<char> wall_of(Palette palette) {
  const Mark* mark = find_mark(palette, Placement::anywhere);
  return mark == nullptr || mark->moves ? std::nullopt : std::optional(mark->symbols.front());
}

std::string alphabet_of(Palette palette) {
  std::string alphabet;
  for (const Mark& mark : palette) {
    if (mark.is_written()) alphabet += mark.symbols;
  }
  return alphabet;
}

std::vector<Cell> cells_marked(const Board& board, Palette palette, const Mark& mark) {
  std::vector<Cell> cells;
  for (const auto& [symbol, cell] : board.pins) {
    if (mark.has(symbol)) cells.push_back(cell);
  }
  if (!cells.empty()) return cells;
  if (mark.placement == Placement::corner) return {Cell{0, 0}};
  if (mark.placement == Placement::far_corner) return {board.grid.cell(board.grid.size() - 1)};
  if (mark.placement == Placement::rim) return open_rim(board, palette);
  const std::string_view marks = board.marks;
  const auto find = [&](std::size_t from) {
    // The search for one character is many times quicker.
    return mark.symbols.size() == 1 ? marks.find(mark.symbols.front(), from)
                                    : marks.find_first_of(mark.symbols, from);
  };
  for (auto at = find(0); at != std::string_view::npos; at = find(at + 1)) {
    cells.push_back(board.grid.cell(static_cast<int>(at)));
  }
  return cells;
}

Scene scene_of(const Board& board, Palette palette) {
  Scene scene{board.grid.rows, board.grid.cols, board.marks, {}, board.levels};
  for (const Mark& mark : palette) {
    if (!mark.moves) continue;
    // More would take the page seconds to copy, and stay as scenery.
    constexpr std::size_t most_pieces = 2000;
    const std::vector<Cell> cells = cells_marked(board, palette, mark);
    for (const Cell cell : std::span(cells).first(std::min(cells.size(), most_pieces))) {
      const bool is_written = mark.has(board[cell]);
      scene.pieces.push_back(piece(cell, is_written ? board[cell] : mark.symbols.front()));
      if (is_written) scene.scenery[board.grid.index(cell)] = ground_of(palette);
    }
  }
  for (const Mark& mark : palette) {
    const bool is_pinned = std::ranges::count(board.pins, mark.symbols.front(), &Pin::symbol) > 0;
    if (mark.moves || (mark.is_written() && !is_pinned)) continue;
    for (const Cell cell : cells_marked(board, palette, mark)) {
      char& scenery = scene.scenery[board.grid.index(cell)];
      if (scenery != wall_of(palette)) scenery = mark.symbols.front();
    }
  }
  return scene;
}

}  // namespace statewave
