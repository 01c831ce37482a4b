// The maze's facets, and how a problem's palette makes one.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "edit/whole_board.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/maze/rules.hpp"
#include "puzzles/maze/ways.hpp"

namespace statewave {

class FourWayMaze;

class MazePuzzle : public Maze {
 public:
  using QuickForm = FourWayMaze;
  static constexpr bool has_few_ways = true;
  static constexpr bool has_quick_move = true;

  // Where `goals` is absent, the search is for every distance.
  MazePuzzle(const Board& board, Palette palette, Ways ways, const std::vector<Cell>& starts,
             std::optional<std::vector<Cell>> goals)
      : Maze(board, ways, wall_of(palette).value_or('#'), starts,
             goals.value_or(std::vector<Cell>())),
        walker_(palette.back().symbols.front()),
        goal_cells_(std::move(goals)) {}

  bool has_goal() const { return goal_cells_.has_value(); }
  std::vector<Cell> goal_cells() const { return goal_cells_.value_or(std::vector<Cell>()); }

  // The moves to the nearest goal were there no walls, or fewer. Among many goals it says nothing.
  int estimate(const State& state) const {
    constexpr std::size_t most_goals_measured = 64;
    if (!goal_cells_ || goal_cells_->empty() || goal_cells_->size() > most_goals_measured) return 0;
    int least = INT_MAX;
    for (const Cell goal : *goal_cells_) least = std::min(least, moves_between(state.cell, goal));
    return least;
  }

  std::vector<State> goals() const {
    std::vector<State> states;
    for (const Cell cell : goal_cells()) {
      if (!is_wall(cell)) states.push_back({cell});
    }
    return states;
  }

  static std::vector<Field> fields() { return {}; }
  static Configuration pack(const State& /*state*/) { return {}; }
  static State unpack(Cell cell, const Configuration& /*nothing*/) { return {cell}; }

  std::vector<Piece> pieces(const State& state) const { return {piece(state.cell, walker_)}; }

  std::vector<Message> classic(const State& state) const {
    const Levels& levels = board().levels;
    const auto [row, col] = levels.within(state.cell);
    if (levels.count == 1) return {message("cell-table", row, col)};
    return {message("level-table", levels.level_of(state.cell), row, col)};
  }

  std::optional<Reason> why_no_way(bool /*goal_covered*/) const {
    const auto on_wall = [&](Cell cell) { return is_wall(cell); };
    if (std::ranges::all_of(starts(), on_wall, &State::cell)) return Reason{"start-is-wall"};
    if (!goal_cells_) return std::nullopt;
    if (goal_cells_->empty()) return Reason{"no-exit"};
    if (std::ranges::all_of(*goal_cells_, on_wall)) return Reason{"goal-is-wall"};
    return std::nullopt;
  }

 private:
  // No move goes further along one side, or along all sides together, than the longest does.
  int moves_between(Cell from, Cell to) const {
    const Levels& levels = board().levels;
    const auto [down, across] = levels.within(to) - levels.within(from);
    const int along_one = std::max(std::abs(down), std::abs(across));
    const int along_all =
        std::abs(down) + std::abs(across) + std::abs(levels.level_of(to) - levels.level_of(from));
    int most_along_one = 1;
    int most_along_all = 1;
    for (const Way& way : ways()) {
      most_along_one = std::max(most_along_one, std::abs(way.offset.row));
      most_along_all = std::max(most_along_all, distance({}, way.offset));
    }
    return std::max((along_one + most_along_one - 1) / most_along_one,
                    (along_all + most_along_all - 1) / most_along_all);
  }

  char walker_;
  std::optional<std::vector<Cell>> goal_cells_;
};

namespace maze {

inline constexpr PuzzleKind kind{"maze", by_painting, by_scattering};

// A maze's palette is its ground, its wall if it has one, its goal if it has one, and its start.
constexpr Mark floor(std::string_view symbol) { return {"floor", symbol, Placement::ground}; }
constexpr Mark wall(std::string_view symbol) { return {"wall", symbol}; }
constexpr Mark goal(std::string_view symbol) { return {"goal", symbol, Placement::once}; }
constexpr Mark start(std::string_view symbol) { return {"start", symbol, Placement::once, true}; }
constexpr Mark goal(Placement placement) { return {"goal", "T", placement}; }
constexpr Mark start(Placement placement) { return {"start", "S", placement, true}; }

constexpr Mark starts(std::string_view name, std::string_view symbol) {
  return {name, symbol, Placement::anywhere, true};
}

// Throws InvalidBoard.
inline std::vector<Cell> ends_marked(const Board& board, Palette palette, const Mark& mark) {
  if (mark.placement == Placement::once) return {board.only(mark.symbols.front(), mark.name)};
  std::vector<Cell> cells = cells_marked(board, palette, mark);
  if (mark.placement == Placement::pointer && board[cells.front()] == wall_of(palette)) {
    throw InvalidBoard{message("pinned-on-wall", mark.name), cells.front()};
  }
  return cells;
}

// A problem's `make`, for that table of moves.
template <const auto& ways>
std::unique_ptr<AnySpace> with(const Problem& problem, const Board& board) {
  const Palette palette = problem.palette;
  const std::vector<Cell> starts = ends_marked(board, palette, palette.back());
  std::optional<std::vector<Cell>> goals;
  if (problem.judge.has_goal()) {
    goals = ends_marked(board, palette, palette[palette.size() - 2]);
  }
  return space_of(MazePuzzle(board, palette, ways, starts, std::move(goals)));
}

// The same for a table of distances, which has no answer without a start.
inline std::unique_ptr<AnySpace> from_any_start(const Problem& problem, const Board& board) {
  const Mark& start = problem.palette.back();
  if (board.marks.find(start.symbols) == std::string::npos)
    throw InvalidBoard{message("missing-mark", start.name, start.symbols)};
  return with<four_ways>(problem, board);
}

inline std::string with_size(const Board& board) { return board.with_size(); }

}  // namespace maze
}  // namespace statewave
