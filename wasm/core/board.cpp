#include "core/board.hpp"

namespace statewave {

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

void Board::point_at(Cell cell) {
  numbers["row"] = cell.row + 1;
  numbers["col"] = cell.col + 1;
}

std::string Board::lines() const {
  std::string text;
  for (int row = 0; row < grid.rows; ++row) {
    text.append(marks, grid.index({row, 0}), grid.cols).push_back('\n');
  }
  return text;
}

std::string Board::with_size() const { return line_of(grid.rows, grid.cols) + lines(); }

}  // namespace statewave
