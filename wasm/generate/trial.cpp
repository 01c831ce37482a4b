#include "generate/trial.hpp"

#include <algorithm>

#include "generate/random_board.hpp"

namespace statewave {

std::shared_ptr<Puzzle> fair_case(const PuzzleKind& kind, const Board& board) {
  const auto [least, most, square] = kind.judge.sides;
  const auto [rows, cols] = board.grid;
  if (std::min(rows, cols) < least || std::max(rows, cols) > most) return nullptr;
  if (square && rows != cols) return nullptr;
  Board freed = board;
  free_corner(freed, kind.palette);
  if (freed.marks[0] != board.marks[0]) return nullptr;
  try {
    auto puzzle = kind.make(board);
    return puzzle->is_goal(puzzle->start()) ? nullptr : puzzle;
  } catch (const InvalidBoard&) {
    return nullptr;
  }
}

Trial try_out(const Puzzle& puzzle, std::uint32_t most_states, Budget& budget) {
  const auto search = puzzle.search({}, budget);
  const LayerLog& log = search->log();
  Trial trial{.arrivals = std::vector(puzzle.board().grid.size(), Trial::never)};
  for (;; search->step()) {
    for (; trial.layers < log.layers(); ++trial.layers) {
      trial.states += log.count(trial.layers);
      for (const std::uint32_t cell : log.cells(trial.layers)) {
        trial.arrivals[cell] = std::min(trial.arrivals[cell], trial.layers);
      }
    }
    if (trial.states > most_states || search->status() == Status::out_of_memory) return trial;
    if (search->status() != Status::running) break;
  }
  trial.finished = true;
  trial.route = search->route();
  return trial;
}

}  // namespace statewave
