#include "generate/trial.hpp"

#include "generate/random_board.hpp"

namespace statewave {

std::shared_ptr<Puzzle> fair_case(const PuzzleKind& kind, const Board& board) {
  const auto [least, most, square] = kind.judge.sides;
  const auto [rows, cols] = board.grid;
  if (std::min(rows, cols) < least || std::max(rows, cols) > most) return nullptr;
  if (square && rows != cols) return nullptr;
  Board framed = board;
  frame(framed, kind);
  if (framed.marks != board.marks) return nullptr;
  try {
    auto puzzle = kind.make(board);
    return puzzle->is_goal(puzzle->start()) ? nullptr : puzzle;
  } catch (const InvalidBoard&) {
    return nullptr;
  }
}

Trial try_out(const Puzzle& puzzle, std::uint32_t most_states, Budget& budget) {
  const auto search = puzzle.search({}, budget);
  search->advance(most_states);
  const Status status = search->status();
  return {status == Status::solved || status == Status::impossible, search->route(),
          search->log().layers(), search->states_reached()};
}

}  // namespace statewave
