// The other methods, held to the twin's breadth-first search.
#include "engine/strategies.hpp"

#include <cstdlib>

#include "engine/conformance.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

void expect_route_found(const Specimen& specimen, Strategy strategy) {
  const Expected& expected = specimen.expected();
  Budget budget;
  const auto search = specimen.puzzle().search({.strategy = strategy}, budget);
  while (search->status() == Status::running) search->advance(3);
  ASSERT_EQ(search->status(), expected.solved ? Status::solved : Status::impossible);
  const auto route = search->route();
  if (!route) return;
  const auto end = specimen.replay(expected.from, *route);
  EXPECT_TRUE(end && specimen.twin().is_goal(*end));
  if (strategy == Strategy::depth_first) return;
  EXPECT_EQ(route->steps() + 1, std::ssize(expected.layers));
}

TEST_P(Conformance, EveryMethodFindsARouteAndAllButDepthFirstAShortest) {
  for_each_case(60, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    EXPECT_EQ(offers(puzzle, Strategy::a_star), puzzle.space().has_goal());
    for (const Strategy each : {Strategy::both_ends, Strategy::a_star, Strategy::depth_first}) {
      if (offers(puzzle, each)) expect_route_found(specimen, each);
    }
  });
}

// Together these mean that it never overshoots.
TEST_P(Conformance, TheEstimateIsZeroAtAGoalAndAMoveChangesItByOneAtMost) {
  for_each_case(30, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    const auto estimate = [&](const Key& key) { return puzzle.space().estimate(key).value_or(-1); };
    for (const auto& [state, key] : specimen.keys()) {
      ASSERT_TRUE(!puzzle.is_goal(key) || estimate(key) == 0) << key;
      for (int move = 0; move < std::ssize(puzzle.ways()); ++move) {
        const Move<Key> next = puzzle.move(key, move);
        ASSERT_TRUE(!next || std::abs(estimate(*next) - estimate(key)) <= 1) << key;
      }
    }
  });
}

TEST(Strategies, KeepTheirRoundsAtTheBudget) {
  const Problem& eight = *find_problem("eight");
  const Puzzle puzzle(eight, read_as(eight, "2 1 3 4 5 6 7 8 x").cases.at(0).board);
  for (const Strategy each : {Strategy::both_ends, Strategy::a_star, Strategy::depth_first}) {
    Budget budget;
    budget.set_limit(200'000);
    auto search = puzzle.search({.strategy = each}, budget);
    search->finish();
    EXPECT_EQ(search->status(), Status::out_of_memory);
    EXPECT_EQ(search->states({0, INT_MAX, {}, 0, UINT32_MAX}).size(), search->states_reached());
    search.reset();
    EXPECT_EQ(budget.used(), 0U);
  }
}

}  // namespace
}  // namespace statewave
