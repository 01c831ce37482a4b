// A case as it was written: a size, a mark for each cell and a few named numbers. A board knows no
// rules and may be invalid, as one is while it is being drawn.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.hpp"
#include "core/message.hpp"

namespace statewave {

// Thrown by a puzzle's constructor: why the board is not a case of that puzzle.
struct InvalidBoard {
  Message cause;
  std::optional<Cell> cell = std::nullopt;
};

struct Board {
  Grid grid;
  std::string marks;
  std::map<std::string, int> numbers;

  static Board filled(Grid grid, char mark) { return {grid, std::string(grid.size(), mark), {}}; }

  char operator[](Cell cell) const { return marks[grid.index(cell)]; }
  char& operator[](Cell cell) { return marks[grid.index(cell)]; }

  // The cells that hold a mark, row by row, `most` at most.
  std::vector<Cell> find_first(char mark, std::size_t most) const;
  // The cell of a mark that may stand once at most. A second one throws InvalidBoard.
  std::optional<Cell> find_one(char mark, std::string_view name) const;
  // The cell of a mark that must stand exactly once, or throws InvalidBoard.
  Cell only(char mark, std::string_view name) const;

  // The cell that the numbers "row" and "col" name, for judges that give the start that way.
  Cell pointer() const { return {numbers.at("row") - 1, numbers.at("col") - 1}; }
  void point_at(Cell cell);

  // The marks as text, a line a row.
  std::string lines() const;
  // The same, under a line that gives the rows and the columns.
  std::string with_size() const;

  bool operator==(const Board&) const = default;
};

// The numbers as one line of judge input.
template <class... Numbers>
std::string line_of(int first, Numbers... rest) {
  return (std::to_string(first) + ... + (' ' + std::to_string(rest))) + '\n';
}

}  // namespace statewave
