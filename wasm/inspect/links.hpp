// A small space whose states are its cells, as a graph to draw whole.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

// A cell and then the cell that a move leads to, for every move that leads to another.
inline std::vector<std::uint32_t> links_of(const Puzzle& puzzle) {
  std::vector<std::uint32_t> ends;
  const Board& board = puzzle.board();
  for (Key from; puzzle.layout().fields().empty() && from.cell < board.marks.size(); ++from.cell) {
    for (int number = 0; board.marks[from.cell] != gap && number < puzzle.moves_from(from);
         ++number) {
      const Move<Key> next = puzzle.move(from, number);
      if (next && *next != from) ends.insert(ends.end(), {from.cell, next->cell});
    }
  }
  return ends;
}

}  // namespace statewave
