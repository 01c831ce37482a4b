#include "generate/exposure.hpp"

#include <algorithm>
#include <vector>

#include "edit/edit.hpp"
#include "mistakes/known_mistakes.hpp"

namespace statewave {

Mistake mistake_in_turn(const Puzzle& puzzle, std::uint64_t turn) {
  // Longer keys and larger tables seldom go wrong on a board that can be read.
  std::vector<Mistake> known = known_mistakes(puzzle, 3);
  std::erase_if(known, [](const Mistake& each) { return each.modulus > 1000; });
  return known[turn % known.size()];
}

bool is_refused(const Puzzle& puzzle, const Trial& right, const Puzzle& mistaken,
                const Trial& wrong) {
  const Judge& judge = puzzle.kind().judge;
  if (judge.route_letters.empty() || !wrong.route) {
    return mistaken.answer({1, wrong.route}) != puzzle.answer({1, right.route});
  }
  // Two routes of one length are the same answer, unless the mistaken one breaks the rules.
  const bool is_longer = wrong.steps_or(0) > right.steps_or(0);
  return !puzzle.is_goal(puzzle.follow(*wrong.route).back()) ||
         (is_longer && !judge.accepts_detours);
}

std::optional<Board> with_goal_astray(const Puzzle& puzzle, const Trial& right,
                                      const Trial& wrong) {
  const Palette palette = puzzle.kind().palette;
  Board board = puzzle.board();
  const char goal = board[puzzle.goal_cell()];
  const auto is_goal_mark = [&](const Mark& mark) {
    return mark.placement == Placement::once && mark.has(goal);
  };
  if (std::ranges::none_of(palette, is_goal_mark)) return std::nullopt;
  for (int index = 0; index < board.grid.size(); ++index) {
    if (right.arrivals[index] == wrong.arrivals[index]) continue;
    if (board.marks[index] != ground_of(palette)) continue;
    const Cell astray = board.grid.cell(index);
    paint(board, palette, goal, {&astray, 1});
    return board;
  }
  return std::nullopt;
}

}  // namespace statewave
