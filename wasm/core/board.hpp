// A case as it was written: a size, a mark for each cell, cells given by their coordinates and a
// few named numbers. A board knows no rules and may be invalid, as one is while it is being drawn.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/grid.hpp"
#include "core/levels.hpp"
#include "core/message.hpp"
#include "core/notation.hpp"

namespace statewave {

// Thrown by a puzzle's constructor: why the board is not a case of that puzzle.
struct InvalidBoard {
  Message cause;
  std::optional<Cell> cell = std::nullopt;
};

// A mark that is not written in its cell, and lies over the one that is.
struct Pin {
  char symbol = 0;
  Cell cell;

  bool operator==(const Pin&) const = default;
};

struct Board {
  Grid grid;
  std::string marks = {};
  std::map<std::string, int> numbers = {};
  // In the order of their symbols.
  std::vector<Pin> pins = {};
  Levels levels = {};
  // Null where the problem has a format of its own.
  std::shared_ptr<const Notation> notation = nullptr;

  // All of a case that is a list and no picture, such as a graph's links. Its grid is one cell.
  std::vector<int> values = {};
  std::vector<std::string> words = {};

  static Board listing(std::vector<int> values, std::vector<std::string> words = {}) {
    return {.grid = {1, 1}, .marks = ".", .values = std::move(values), .words = std::move(words)};
  }
  static Board filled(Grid grid, char mark) { return {grid, std::string(grid.size(), mark)}; }
  // Boards of one size as the levels of one.
  static Board joined(const std::vector<Board>& levels);

  char operator[](Cell cell) const { return marks[grid.index(cell)]; }
  char& operator[](Cell cell) { return marks[grid.index(cell)]; }
  bool has(Cell cell) const { return grid.contains(cell) && (*this)[cell] != gap; }

  // The cells that hold a mark, row by row, `most` at most.
  std::vector<Cell> find_first(char mark, std::size_t most) const;
  // The cell of a mark that may stand once at most. A second one throws InvalidBoard.
  std::optional<Cell> find_one(char mark, std::string_view name) const;
  // The cell of a mark that must stand exactly once, or throws InvalidBoard.
  Cell only(char mark, std::string_view name) const;

  // The cell of a symbol that has been pinned.
  Cell pinned(char symbol) const;
  // Moves the symbol's pin, or makes one.
  void pin(char symbol, Cell cell);

  Grid level_grid() const { return levels.count == 1 ? grid : levels.each; }
  // Each level as a board of its own.
  std::vector<Board> split() const;

  // The marks as text, a line a row, with `between` between the cells of a row.
  std::string lines(std::string_view between = "") const;
  // The same, under a line that gives the rows and the columns.
  std::string with_size() const;

  // However they were written.
  bool operator==(const Board& other) const;
};

// The numbers as one line of judge input.
template <class... Numbers>
std::string line_of(int first, Numbers... rest) {
  return (std::to_string(first) + ... + (' ' + std::to_string(rest))) + '\n';
}

// A row and a column, where the first of each has that number.
inline std::string line_of(Cell cell, int first) {
  return line_of(cell.row + first, cell.col + first);
}

}  // namespace statewave
