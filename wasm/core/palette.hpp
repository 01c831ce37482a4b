// The marks that a puzzle's boards are made of. Reading, drawing and editing know a puzzle's board
// through its palette alone.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/board.hpp"

namespace statewave {

enum class Placement : std::uint8_t {
  ground,    // what a cell holds when it holds nothing else
  anywhere,  // any number of them
  once,      // exactly one
  chain,     // touching cells that take the symbols in order
  // The rest are not written.
  pointer,     // on a cell that is given by its coordinates
  corner,      // on the top left cell
  far_corner,  // on the bottom right cell
  rim,         // on all the ground along the edges that has no pointer on it
};

struct Mark {
  std::string_view name;
  std::string_view symbols;
  Placement placement = Placement::anywhere;
  // Whether it is part of the state. What is not is scenery.
  bool moves = false;

  constexpr bool has(char symbol) const { return symbols.find(symbol) != std::string_view::npos; }
  constexpr bool is_written() const { return placement < Placement::pointer; }
};

// The ground comes first.
using Palette = std::span<const Mark>;

constexpr char ground_of(Palette palette) { return palette.front().symbols.front(); }

// The first mark that is placed so, or null.
const Mark* find_mark(Palette palette, Placement placement);

// A palette lists its wall first of the marks that go anywhere.
std::optional<char> wall_of(Palette palette);

// Every symbol that may stand in a row of the board.
std::string alphabet_of(Palette palette);

// Where a mark is: where it is pinned, or else where it is written or its placement puts it.
std::vector<Cell> cells_marked(const Board& board, Palette palette, const Mark& mark);

// Something that moves or changes. A state is drawn as its pieces over the scenery.
struct Piece {
  int row = 0;
  int col = 0;
  std::string mark;

  bool operator==(const Piece&) const = default;
};

inline Piece piece(Cell cell, char mark) { return {cell.row, cell.col, std::string(1, mark)}; }

// A board, valid or not, taken apart for drawing.
struct Scene {
  int rows = 0;
  int cols = 0;
  std::string scenery;
  std::vector<Piece> pieces;
  Levels levels;
  // For a case that is a list: a line with each cell's name, and any numbers to draw.
  std::string labels = {};
  std::vector<int> values = {};
};

Scene scene_of(const Board& board, Palette palette);

}  // namespace statewave
