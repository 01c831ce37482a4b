// Conformance of the refused moves that explain a case with no answer.
#include "inspect/obstacles.hpp"

#include <algorithm>
#include <tuple>

#include "engine/conformance.hpp"
#include "engine/registry.hpp"
#include "text/reader.hpp"

namespace statewave {
namespace {

void expect_refused_towards_goal(const Specimen& specimen, const Obstacle& obstacle) {
  const Puzzle& puzzle = specimen.puzzle();
  const auto& [state, move] = obstacle;
  const Key key = puzzle.layout().read(state.key).value_or(Key());
  ASSERT_TRUE(specimen.expected().layers.at(state.layer).contains(key));
  const auto twin =
      std::ranges::find_if(specimen.keys(), [&](const auto& each) { return each.second == key; });
  EXPECT_FALSE(specimen.twin().move(twin->first, move.direction.front()));
  const twins::Spot target = twin->first.spot.towards(move.direction.front());
  EXPECT_LT(distance({target.row, target.col}, puzzle.goal_cell()),
            distance(state.cell, puzzle.goal_cell()));
}

TEST_P(Conformance, ObstaclesAreRefusedMovesTowardsTheGoalNearestFirst) {
  if (kind().judge.id == "eight") GTEST_SKIP() << "Its twin takes solvable boards only.";
  int unsolved = 0;
  int explained = 0;
  for_each_search(60, [&](Specimen& specimen, const SearchPlan& plan) {
    if (specimen.expected().solved) return;
    const Puzzle& puzzle = specimen.puzzle();
    Budget budget;
    const auto search = puzzle.search(plan, budget);
    search->finish();
    const auto obstacles = obstacles_of(puzzle, *search);
    ++unsolved;
    explained += obstacles.empty() ? 0 : 1;
    EXPECT_TRUE(std::ranges::is_sorted(obstacles, {}, [&](const Obstacle& each) {
      return distance(each.state.cell, puzzle.goal_cell());
    }));
    std::set<std::tuple<int, int, std::string, std::string>> told;
    for (const Obstacle& obstacle : obstacles) {
      expect_refused_towards_goal(specimen, obstacle);
      const auto [row, col] = obstacle.state.cell;
      const char* reason = obstacle.move.refusal.value_or(Refusal{"none"}).code;
      EXPECT_TRUE(told.emplace(row, col, obstacle.move.direction, reason).second);
    }
  });
  // The reached cell nearest the goal always has such a move, unless it is the goal's own cell.
  EXPECT_GT(2 * explained, unsolved);
}

TEST(Obstacles, AreNoneWhereEveryMoveTowardsTheGoalIsOpen) {
  const PuzzleKind& kind = *find_kind("eight");
  const auto puzzle = kind.make(read_as(kind, "2 1 3 4 5 6 7 8 x").cases.at(0).board);
  Budget budget;
  const auto search = puzzle->search({}, budget);
  search->finish();
  ASSERT_EQ(search->status(), Status::impossible);
  EXPECT_TRUE(obstacles_of(*puzzle, *search).empty());
}

}  // namespace
}  // namespace statewave
