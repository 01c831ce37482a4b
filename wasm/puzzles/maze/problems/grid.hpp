// Any grid: a rectangle of marks from anywhere, whose meaning is guessed or told.
#pragma once

#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"
#include "puzzles/maze/roles.hpp"
#include "text/rectangle.hpp"

namespace statewave::maze::grid {

inline constexpr Sides sides{1, 1000};
inline constexpr std::array palette{floor("."), wall("#"), goal("T"), start("S")};
inline constexpr std::array slips{sides_swapped, first_line_lost, never_back, cells_counted};

inline Board read(Scanner& input) {
  return {.grid = {}, .notation = std::make_shared<Notation>(read_rectangle(input, sides.most))};
}

inline std::unique_ptr<AnySpace> make(const Problem& problem, const Board& board) {
  // One that was made here has one start, one goal and four moves.
  if (!board.notation) return with<four_ways>(problem, board);
  constexpr std::array<Ways, 3> ways{four_ways, eight_ways, knights_ways};
  const std::vector<Cell> goals = cells_marked(board, palette, palette[2]);
  return space_of(MazePuzzle(board, palette, ways[static_cast<int>(board.notation->gait)],
                             cells_marked(board, palette, palette[3]),
                             goals.empty() ? std::nullopt : std::optional(goals)));
}

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  return puzzle.space().has_goal() ? outcome.steps_or("-1") : table_of_distances(puzzle, 0);
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = {.id = "grid", .one_case = true, .sides = sides},
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .configure = assign_roles,
                                 .write = write_as_given,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::maze::grid
