// Escape's facets.
#pragma once

#include <vector>

#include "edit/whole_board.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/escape/rules.hpp"

namespace statewave {

class EscapePuzzle : public Escape {
 public:
  using Escape::Escape;

  static constexpr PuzzleKind kind{"escape", by_painting, by_scattering};
  // That the set-wise search is compiled for.
  static constexpr int most_side = 20;

  // A move goes one cell, whatever is in the way.
  int estimate(const State& state) const { return distance(state.cell, goal_cell()); }

  static std::vector<Field> fields() { return {{"keys", letters}}; }
  static Configuration pack(const State& state) { return {state.keys}; }
  static State unpack(Cell cell, const Configuration& keys) {
    return {cell, static_cast<Keys>(keys[0])};
  }

  // A bit speaks of the keys and the doors of its letter.
  std::vector<Cell> cells_of(const State& /*state*/, int /*field*/, int bit) const {
    std::vector<Cell> cells;
    for (int index = 0; index < board().grid.size(); ++index) {
      if (letter_of(board().marks[index]) == 1U << bit) cells.push_back(board().grid.cell(index));
    }
    return cells;
  }

  // A key that is held, and a door that it opens, have a + after their letter.
  std::vector<Piece> pieces(const State& state) const {
    std::vector<Piece> pieces;
    for (int index = 0; index < board().grid.size(); ++index) {
      const Keys letter = letter_of(board().marks[index]);
      if (letter == 0) continue;
      pieces.push_back(piece(board().grid.cell(index), board().marks[index]));
      if ((state.keys & letter) != 0) pieces.back().mark += '+';
    }
    pieces.push_back(piece(state.cell, '@'));
    return pieces;
  }

  static std::vector<Message> classic(const State& state) {
    return {message("keys-table", state.cell.row, state.cell.col, state.keys)};
  }

 private:
  static constexpr Keys letter_of(char mark) { return given_by(mark) | needed_for(mark); }
};

}  // namespace statewave
