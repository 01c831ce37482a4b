#include "core/board.hpp"

#include <algorithm>

namespace statewave {

Board Board::joined(const std::vector<Board>& levels) {
  if (levels.size() == 1) return levels.front();
  const Levels layout = Levels::of(static_cast<int>(levels.size()), levels.front().grid);
  Board board = filled(layout.sheet(), gap);
  board.levels = layout;
  for (int level = 0; level < layout.count; ++level) {
    for (int index = 0; index < layout.each.size(); ++index) {
      board[layout.on_sheet(level, layout.each.cell(index))] = levels[level].marks[index];
    }
  }
  return board;
}

std::vector<Board> Board::split() const {
  if (levels.count == 1) return {*this};
  std::vector<Board> boards(levels.count, filled(levels.each, gap));
  for (int level = 0; level < levels.count; ++level) {
    for (int index = 0; index < levels.each.size(); ++index) {
      boards[level].marks[index] = (*this)[levels.on_sheet(level, levels.each.cell(index))];
    }
  }
  return boards;
}

std::vector<Cell> Board::find_first(char mark, std::size_t most) const {
  std::vector<Cell> cells;
  for (auto at = marks.find(mark); at != std::string::npos && cells.size() < most;
       at = marks.find(mark, at + 1)) {
    cells.push_back(grid.cell(static_cast<int>(at)));
  }
  return cells;
}

std::optional<Cell> Board::find_one(char mark, std::string_view name) const {
  const std::vector<Cell> cells = find_first(mark, 2);
  if (cells.size() == 2) throw InvalidBoard{message("second-mark", name, mark), cells[1]};
  return cells.empty() ? std::nullopt : std::optional(cells[0]);
}

Cell Board::only(char mark, std::string_view name) const {
  if (const auto cell = find_one(mark, name)) return *cell;
  throw InvalidBoard{message("missing-mark", name, mark)};
}

Cell Board::pinned(char symbol) const {
  return std::ranges::find(pins, symbol, &Pin::symbol)->cell;
}

void Board::pin(char symbol, Cell cell) {
  std::erase_if(pins, [&](const Pin& each) { return each.symbol == symbol; });
  pins.insert(std::ranges::upper_bound(pins, symbol, {}, &Pin::symbol), {symbol, cell});
}

std::string Board::lines(std::string_view between) const {
  std::string text;
  for (int row = 0; row < grid.rows; ++row) {
    const std::string_view cells = std::string_view(marks).substr(grid.index({row, 0}), grid.cols);
    if (between.empty()) {
      text += cells;
    } else {
      for (const char cell : cells) text.append(1, cell).append(between);
      text.resize(text.size() - between.size());
    }
    text += '\n';
  }
  return text;
}

std::string Board::with_size() const { return line_of(grid.rows, grid.cols) + lines(); }

bool Board::operator==(const Board& other) const {
  return grid == other.grid && marks == other.marks && numbers == other.numbers &&
         pins == other.pins && levels == other.levels && values == other.values &&
         words == other.words;
}

}  // namespace statewave
