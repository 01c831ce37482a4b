// The facets of a maze with more to it: things to carry, costs or deadlines.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "puzzles/maze/puzzle.hpp"
#include "puzzles/maze/quest_rules.hpp"
#include "puzzles/maze/spreading.hpp"

namespace statewave::maze {

class QuestPuzzle : public Quest {
 public:
  static constexpr bool has_few_ways = true;

  QuestPuzzle(const MazePuzzle& maze, Terms terms, std::vector<int> deadlines = {})
      : Quest(maze, terms), maze_(maze), deadlines_(std::move(deadlines)) {
    for (int index = 0; terms.has_doors && index < board().grid.size(); ++index) {
      if (letter_of(board().marks[index]) != 0) lettered_.push_back(board().grid.cell(index));
    }
  }

  bool has_goal() const { return terms().ends_with_keys || maze_.has_goal(); }
  std::vector<Cell> goal_cells() const { return maze_.goal_cells(); }
  Weights weights() const { return terms().has_costs ? Weights::any : Weights::equal; }
  std::span<const int> deadlines() const { return deadlines_; }

  int estimate(const State& state) const {
    if (!terms().ends_with_keys) return maze_.estimate({state.cell});
    int farthest = 0;
    for (const Cell cell : lettered_) {
      if ((bit_for(board()[cell], 'a') & ~state.keys) != 0)
        farthest = std::max(farthest, distance(state.cell, cell));
    }
    return farthest;
  }

  std::vector<Field> fields() const {
    std::vector<Field> fields;
    if (terms().keys != 0)
      fields.push_back({"keys", static_cast<int>(std::bit_width(terms().keys))});
    const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(terms().breaks)));
    if (bits > 0) fields.push_back({"breaks", 1, bits, 1});
    return fields;
  }
  static Configuration pack(const State& state) {
    return {state.keys, static_cast<unsigned>(state.breaks)};
  }
  static State unpack(Cell cell, const Configuration& carried) {
    return {cell, static_cast<Keys>(carried[0]), static_cast<int>(carried[1])};
  }

  // A bit of the keys speaks of the keys and the doors of its letter.
  std::vector<Cell> cells_of(const State& /*state*/, int field, int bit) const {
    std::vector<Cell> cells;
    for (const Cell cell : lettered_) {
      if (field == 0 && letter_of(board()[cell]) == 1U << bit) cells.push_back(cell);
    }
    return cells;
  }

  // A + lies on each key that is held, and on the doors that it opens.
  std::vector<Piece> pieces(const State& state) const {
    std::vector<Piece> pieces = maze_.pieces({state.cell});
    for (const Cell cell : lettered_) {
      if ((letter_of(board()[cell]) & state.keys) != 0) pieces.push_back(piece(cell, '+'));
    }
    return pieces;
  }

  std::vector<Message> classic(const State& state) const {
    const auto [row, col] = state.cell;
    if (terms().keys != 0) return {message("keys-table", row, col, state.keys)};
    if (terms().breaks > 0) return {message("breaks-table", row, col, state.breaks)};
    return maze_.classic({state.cell});
  }

  std::optional<Reason> why_no_way(bool goal_covered) const {
    return terms().ends_with_keys ? std::nullopt : maze_.why_no_way(goal_covered);
  }

 private:
  static constexpr Keys letter_of(char mark) { return bit_for(mark, 'a') | bit_for(mark, 'A'); }

  MazePuzzle maze_;
  std::vector<int> deadlines_;
  std::vector<Cell> lettered_;
};

inline Quest::Keys keys_on(const Board& board) {
  Quest::Keys keys = 0;
  for (const char mark : board.marks) keys |= Quest::bit_for(mark, 'a');
  return keys;
}

// A problem's `make`, where the runner must reach the edge before what spreads from that mark.
template <char source>
std::unique_ptr<AnySpace> fleeing(const Problem& problem, const Board& board) {
  const Palette palette = problem.palette;
  std::vector<Cell> edge;
  const auto [rows, cols] = board.grid;
  for (int row = 0; row < rows; ++row) {
    const int stride = row == 0 || row == rows - 1 ? 1 : std::max(1, cols - 1);
    for (int col = 0; col < cols; col += stride) edge.push_back({row, col});
  }
  const MazePuzzle maze(board, palette, four_ways, ends_marked(board, palette, palette.back()),
                        edge);
  return space_of(QuestPuzzle(maze, {}, spread_from(board, source, "#")));
}

}  // namespace statewave::maze
