// Cells, directions and the rectangle that holds them. Rows and columns count from 0 in code and
// from 1 in anything that people read.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

namespace statewave {

enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array directions{Direction::up, Direction::right, Direction::down,
                                       Direction::left};

constexpr unsigned number_of(Direction direction) { return static_cast<unsigned>(direction); }
constexpr Direction opposite(Direction direction) { return directions[number_of(direction) ^ 2]; }

struct Cell {
  int row = 0;
  int col = 0;

  constexpr Cell operator+(Cell offset) const { return {row + offset.row, col + offset.col}; }
  constexpr Cell operator-(Cell offset) const { return {row - offset.row, col - offset.col}; }
  bool operator==(const Cell&) const = default;
};

constexpr Cell step(Cell from, Direction direction, int distance = 1) {
  constexpr std::array<Cell, 4> offsets{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  const Cell offset = offsets[number_of(direction)];
  return {from.row + offset.row * distance, from.col + offset.col * distance};
}

inline int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

// The two cells must touch.
constexpr Direction direction_between(Cell from, Cell to) {
  if (to.row != from.row) return to.row < from.row ? Direction::up : Direction::down;
  return to.col < from.col ? Direction::left : Direction::right;
}

// The sizes that a judge allows.
struct Sides {
  int least = 1;
  int most = 1;
  bool square = false;
};

struct Grid {
  int rows = 0;
  int cols = 0;

  constexpr int size() const { return rows * cols; }
  constexpr bool contains(Cell cell) const {
    // As unsigned, a negative number is larger than any size, so one comparison tests both ends.
    return static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows) &&
           static_cast<unsigned>(cell.col) < static_cast<unsigned>(cols);
  }
  constexpr int index(Cell cell) const { return cell.row * cols + cell.col; }
  constexpr Cell cell(int index) const { return {index / cols, index % cols}; }

  bool operator==(const Grid&) const = default;
};

}  // namespace statewave
