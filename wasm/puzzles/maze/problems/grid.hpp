// Any grid: a rectangle of marks from anywhere, whose meaning is guessed or told.
#pragma once

#include <algorithm>
#include "engine/answers.hpp"
#include "puzzles/maze/mistakes.hpp"
#include "puzzles/maze/quest.hpp"
#include "puzzles/maze/roles.hpp"
#include "text/rectangle.hpp"

namespace statewave::maze::grid {

inline constexpr Sides sides{1, 1000};
inline constexpr std::array palette{floor("."), wall("#"), goal("T"), start("S")};
inline constexpr std::array extras{Mark{"key", "abcdefghij"}, Mark{"door", "ABCDEFGHIJ"},
                                   Mark{"fire", "!"}, Mark{"cracked", "%"},
                                   Mark{"cost", "1234567890"}};
inline constexpr std::array slips{sides_swapped, first_line_lost, never_back, cells_counted};

inline Board read(Scanner& input) {
  return {.grid = {}, .notation = std::make_shared<Notation>(read_rectangle(input, sides.most))};
}

inline std::unique_ptr<AnySpace> make(const Problem& problem, const Board& board) {
  // One that was made here has one start, one goal and four moves.
  if (!board.notation) return with<four_ways>(problem, board);
  constexpr std::array<Ways, 3> ways{four_ways, eight_ways, knights_ways};
  const std::vector<Cell> goals = cells_marked(board, palette, palette[2]);
  const MazePuzzle maze(board, palette, ways[static_cast<int>(board.notation->gait)],
                        cells_marked(board, palette, palette[3]),
                        goals.empty() ? std::nullopt : std::optional(goals));
  const auto has = [&](Role role) {
    return std::ranges::count(board.notation->tokens, role, &Token::role) > 0;
  };
  if (std::ranges::none_of(std::array{Role::key, Role::door, Role::fire, Role::cracked, Role::cost},
                           has))
    return space_of(maze);
  // The cheapest way may be too slow, so the state would have to hold the time as well.
  if (has(Role::fire) && has(Role::cost)) throw InvalidBoard{message("fire-with-costs")};
  const Quest::Terms terms{.keys = keys_on(board),
                           .has_doors = true,
                           .cracked = '%',
                           .breaks = has(Role::cracked) ? board.notation->breaks : 0,
                           .has_costs = has(Role::cost)};
  return space_of(QuestPuzzle(
      maze, terms, has(Role::fire) ? spread_from(board, '!', "#%") : std::vector<int>()));
}

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  if (!puzzle.space().has_goal()) return table_of_distances(puzzle, 0);
  return puzzle.is_weighted() ? cost_or(puzzle, outcome, "-1") : outcome.steps_or("-1");
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = {.id = "grid", .one_case = true, .sides = sides},
                                 .palette = palette,
                                 .extras = extras,
                                 .slips = slips,
                                 .read = read,
                                 .configure = assign_roles,
                                 .write = write_as_given,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::maze::grid
