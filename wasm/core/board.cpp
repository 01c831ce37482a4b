#include "core/board.hpp"

namespace statewave {

std::optional<Cell> Board::find_one(char mark, std::string_view name) const {
  const auto first = marks.find(mark);
  if (first == std::string::npos) return std::nullopt;
  if (const auto second = marks.find(mark, first + 1); second != std::string::npos) {
    throw InvalidBoard{message("second-mark", name, mark), grid.cell(static_cast<int>(second))};
  }
  return grid.cell(static_cast<int>(first));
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

}  // namespace statewave
