// Conformance of the refused moves that explain a case with no answer.
#include "inspect/obstacles.hpp"

#include <algorithm>
#include <climits>
#include <tuple>

#include "engine/conformance.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

// To the nearest goal, from the cell that a move points at.
int away(const Puzzle& puzzle, Cell cell, const Way& way = {}) {
  const Levels& levels = puzzle.board().levels;
  int nearest = INT_MAX;
  for (const Cell goal : puzzle.space().goal_cells()) {
    const int climb = std::abs(levels.level_of(cell) + way.levels - levels.level_of(goal));
    nearest =
        std::min(nearest, climb + distance(levels.within(cell) + way.offset, levels.within(goal)));
  }
  return nearest;
}

void expect_refused_towards_goal(const Specimen& specimen, const Obstacle& obstacle) {
  const Puzzle& puzzle = specimen.puzzle();
  const auto& [state, move] = obstacle;
  const Key key = puzzle.layout().read(state.key).value_or(Key());
  ASSERT_TRUE(specimen.expected().layers.at(state.layer).contains(key));
  const auto twin =
      std::ranges::find_if(specimen.keys(), [&](const auto& each) { return each.second == key; });
  EXPECT_FALSE(specimen.twin().move_after(state.layer, twin->first, move.way.letter));
  EXPECT_LT(away(puzzle, state.cell, move.way), away(puzzle, state.cell));
}

TEST_P(Conformance, ObstaclesAreRefusedMovesTowardsTheGoalNearestFirst) {
  const std::set<std::string_view> never_stuck{"poj-1915", "acwing-175", "leetcode-1368"};
  const std::string_view kind = problem().kind.name;
  if (never_stuck.contains(problem().judge.id) || kind == "eight" || !problem().judge.has_goal())
    GTEST_SKIP() << "Its twin has no such cases.";
  if (!has_goal_cells() || kind == "line" || kind == "graph")
    GTEST_SKIP() << "Its moves point at no goal.";
  int unsolved = 0;
  int explained = 0;
  for_each_search(60, [&](Specimen& specimen, const SearchPlan& plan) {
    const Puzzle& puzzle = specimen.puzzle();
    // Of more goals than this, only some are looked at.
    const std::size_t goals = puzzle.space().goal_cells().size();
    if (specimen.expected().solved || goals == 0 || goals > 32) return;
    Budget budget;
    const auto search = puzzle.search(plan, budget);
    search->finish();
    const auto obstacles = obstacles_of(puzzle, *search);
    ++unsolved;
    explained += obstacles.empty() ? 0 : 1;
    EXPECT_TRUE(std::ranges::is_sorted(
        obstacles, {}, [&](const Obstacle& each) { return away(puzzle, each.state.cell); }));
    std::set<std::tuple<int, int, char, std::string>> told;
    for (const Obstacle& obstacle : obstacles) {
      expect_refused_towards_goal(specimen, obstacle);
      const auto [row, col] = obstacle.state.cell;
      const char* reason = obstacle.move.refusal.value_or(Refusal{"none"}).code;
      EXPECT_TRUE(told.emplace(row, col, obstacle.move.way.letter, reason).second);
    }
  });
  // The reached cell nearest the goal always has such a move, unless it is the goal's own cell.
  EXPECT_GT(2 * explained, unsolved);
}

TEST(Obstacles, AreNoneWhereEveryMoveTowardsTheGoalIsOpen) {
  const Problem& problem = *find_problem("eight");
  const auto puzzle =
      std::make_shared<Puzzle>(problem, read_as(problem, "2 1 3 4 5 6 7 8 x").cases.at(0).board);
  Budget budget;
  const auto search = puzzle->search({}, budget);
  search->finish();
  ASSERT_EQ(search->status(), Status::impossible);
  EXPECT_TRUE(obstacles_of(*puzzle, *search).empty());
}

}  // namespace
}  // namespace statewave
