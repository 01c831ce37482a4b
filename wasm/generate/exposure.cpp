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
  const Judge& judge = puzzle.problem().judge;
  const bool prints_route = judge.output == Output::letters || judge.output == Output::cells ||
                            judge.output == Output::named;
  if (!prints_route || judge.wants_first_route || !wrong.route || wrong.route == right.route) {
    return mistaken.answer({1, wrong.route}) != puzzle.answer({1, right.route});
  }
  // Two routes of one length are the same answer, unless the mistaken one breaks the rules.
  const bool is_longer =
      wrong.steps_or(0) > right.steps_or(0) ||
      (right.route && puzzle.cost_of(*wrong.route) > puzzle.cost_of(*right.route));
  return !puzzle.is_goal(puzzle.follow(*wrong.route).back()) ||
         (is_longer && !judge.accepts_detours);
}

std::optional<Board> with_goal_astray(const Puzzle& puzzle, const Trial& right,
                                      const Trial& wrong) {
  const Palette palette = puzzle.problem().palette;
  const auto goal = std::ranges::find_if(palette, [](const Mark& mark) {
    const bool is_single =
        mark.placement == Placement::once || mark.placement == Placement::pointer;
    return is_single && !mark.moves;
  });
  if (goal == palette.end() || puzzle.problem().stage != nullptr) return std::nullopt;
  Board board = puzzle.board();
  for (int index = 0; index < board.grid.size(); ++index) {
    if (right.arrivals[index] == wrong.arrivals[index]) continue;
    if (board.marks[index] != ground_of(palette)) continue;
    const Cell astray = board.grid.cell(index);
    paint(board, palette, goal->symbols.front(), {&astray, 1});
    return board;
  }
  return std::nullopt;
}

}  // namespace statewave
