// The other methods, held to the twin's breadth-first search.
#include "engine/strategies.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/conformance.hpp"
#include "mistakes/known_mistakes.hpp"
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
    EXPECT_EQ(offers(puzzle, Strategy::a_star), puzzle.space().has_goal() && has_estimate());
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
    ASSERT_EQ(estimate(puzzle.starts().front()) >= 0, has_estimate());
    if (!has_estimate()) return;
    for (const auto& [state, key] : specimen.keys()) {
      ASSERT_TRUE(!puzzle.is_goal(key) || estimate(key) == 0) << key;
      for (int move = 0; move < puzzle.moves_from(key); ++move) {
        const Move<Key> next = puzzle.move(key, move);
        ASSERT_TRUE(!next || std::abs(estimate(*next) - estimate(key)) <= 1) << key;
      }
    }
  });
}

TEST_P(Conformance, AnOvershootIsAKnownMistakeWhereAStarIsOfferedAndStillFindsARoute) {
  for_each_case(20, [](Specimen& specimen) {
    const bool is_offered = offers(specimen.puzzle(), Strategy::a_star);
    const std::vector<Mistake> mistakes = unaimed_mistakes(specimen.puzzle());
    ASSERT_EQ(std::ranges::count(mistakes, MistakeKind::overshoot, &Mistake::kind), is_offered);
    if (!is_offered) return;
    const auto mistaken = with_mistake(specimen.puzzle(), {MistakeKind::overshoot});
    Budget budget;
    const auto search = mistaken->search({}, budget);
    search->finish();
    const auto route = search->route();
    // Against a deadline, a longer way may be no way.
    if (route || !specimen.puzzle().is_timed()) {
      ASSERT_EQ(route.has_value(), specimen.expected().solved);
    }
    if (!route) return;
    const auto end = specimen.replay(specimen.expected().from, *route);
    EXPECT_TRUE(end && specimen.twin().is_goal(*end));
  });
}

TEST(Strategies, AnOvershootingEstimateCanGiveALongerRoute) {
  const Problem& problem = *find_problem("labyrinth");
  const std::string text = "6 7\n.......\n.#####.\nA....#B\n####.#.\n####.#.\n####...\n";
  const Puzzle puzzle(problem, read_as(problem, text).cases.at(0).board);
  const auto steps_of = [](const Puzzle& searched) {
    Budget budget;
    const auto search = searched.search({.strategy = Strategy::a_star}, budget);
    search->finish();
    return search->route().value().steps();
  };
  EXPECT_EQ(steps_of(puzzle), 10);
  EXPECT_EQ(steps_of(*with_mistake(puzzle, {MistakeKind::overshoot})), 12);
}

TEST(Strategies, KeepTheirRoundsAtTheBudget) {
  const Problem& eight = *find_problem("eight");
  const Puzzle puzzle(eight, read_as(eight, "2 1 3 4 5 6 7 8 x").cases.at(0).board);
  for (const Strategy each :
       {Strategy::both_ends, Strategy::a_star, Strategy::depth_first, Strategy::survey}) {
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
