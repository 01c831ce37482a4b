#include "inspect/impasse.hpp"

#include <algorithm>

namespace statewave {
namespace {

// A flag for each cell of the board.
using Flags = std::vector<std::uint8_t>;

// A body that follows its head covers no more than the cells on which it starts. Only a mover with
// a far end has its states read one by one.
Flags covered_by_body(const Puzzle& puzzle, const Search& search) {
  const Board& board = puzzle.board();
  Flags covered(board.grid.size());
  if (const Mark* body = find_mark(puzzle.problem().palette, Placement::chain)) {
    for (int cell = 0; cell < board.grid.size(); ++cell) {
      if (body->has(board.marks[cell])) covered[cell] = 1;
    }
  }
  if (puzzle.starts().empty() || !puzzle.space().far_end(puzzle.starts().front())) return covered;
  for (int layer = 0; layer < search.log().layers(); ++layer) {
    for (const Reached& state : search.states({layer, layer, std::nullopt, 0, UINT32_MAX})) {
      if (const auto end = puzzle.space().far_end(state.key)) covered[board.grid.index(*end)] = 1;
    }
  }
  return covered;
}

Flags reached_by_states(const Grid& grid, const LayerLog& log) {
  Flags reached(grid.size());
  for (int layer = 0; layer < log.layers(); ++layer) {
    for (const std::uint32_t cell : log.cells(layer)) reached[cell] = 1;
  }
  return reached;
}

}  // namespace

Impasse impasse_of(const Puzzle& puzzle, const Search& search) {
  const Grid grid = puzzle.board().grid;
  const Flags covered = covered_by_body(puzzle, search);
  const Flags reached = reached_by_states(grid, search.log());
  Impasse impasse;
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (covered[cell] != 0 && reached[cell] == 0) impasse.only_covered.push_back(cell);
  }
  if (search.status() == Status::impossible) {
    const bool is_goal_covered = std::ranges::any_of(puzzle.space().goal_cells(), [&](Cell goal) {
      return covered[grid.index(goal)] != 0 || reached[grid.index(goal)] != 0;
    });
    impasse.reason = puzzle.space().why_no_way(is_goal_covered);
  }
  return impasse;
}

}  // namespace statewave
