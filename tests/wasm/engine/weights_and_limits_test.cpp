// Weights, limits, a grid's further roles, and cases at the edge of what a search is.
#include <algorithm>
#include <deque>

#include "engine/answers.hpp"
#include "engine/conformance.hpp"
#include "generate/made.hpp"
#include "inspect/links.hpp"
#include "inspect/method_turn.hpp"
#include "mistakes/difference.hpp"
#include "mistakes/known_mistakes.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

constexpr SearchPlan survey{.strategy = Strategy::survey};

Puzzle case_of(std::string_view id, const std::string& text) {
  const Problem& problem = *find_problem(id);
  return {problem, read_as(problem, text).cases.at(0).board};
}

std::unique_ptr<Search> finished(const Puzzle& puzzle, Budget& budget,
                                 const SearchPlan& plan = {}) {
  auto search = puzzle.search(plan, budget);
  search->finish();
  return search;
}

std::string answer_of(const Puzzle& puzzle) {
  Budget budget;
  return puzzle.answer({1, finished(puzzle, budget)->route()});
}

// For each state, the least cost and then the fewest steps, by relaxing until nothing changes.
std::map<twins::State, std::pair<int, int>> best_ways(const twins::Twin& twin) {
  std::map<twins::State, std::pair<int, int>> best{{twin.start(), {0, 0}}};
  for (std::deque changed{twin.start()}; !changed.empty(); changed.pop_front()) {
    const twins::State state = changed.front();
    for (const char move : twin.is_goal(state) ? "" : twin.letters()) {
      const auto next = twin.move(state, move);
      if (!next) continue;
      const std::pair way{best[state].first + twin.cost(state, move), best[state].second + 1};
      if (best.contains(*next) && best[*next] <= way) continue;
      best[*next] = way;
      changed.push_back(*next);
    }
  }
  return best;
}

// The textbook's loop for costs of 0 and 1, with the states in the order in which it settles them.
std::vector<twins::State> by_deque(const twins::Twin& twin) {
  std::vector<twins::State> settled;
  std::map<twins::State, int> costs{{twin.start(), 0}};
  for (std::deque waiting{twin.start()}; !waiting.empty();) {
    const twins::State state = waiting.front();
    waiting.pop_front();
    if (std::ranges::count(settled, state) > 0) continue;
    settled.push_back(state);
    for (const char move : twin.is_goal(state) ? "" : twin.letters()) {
      const auto next = twin.move(state, move);
      if (!next) continue;
      const int cost = costs[state] + twin.cost(state, move);
      if (costs.contains(*next) && costs[*next] <= cost) continue;
      costs[*next] = cost;
      waiting.insert(cost == costs[state] ? waiting.begin() : waiting.end(), *next);
    }
  }
  return settled;
}

TEST(CheapestFirst, SettlesStatesInTheOrderOfADeque) {
  for (const char* id : {"acwing-175", "leetcode-1368"}) {
    for (unsigned seed = 1; seed <= 20; ++seed) {
      const Specimen specimen(*find_problem(id), seed);
      Budget budget;
      const auto search = finished(specimen.puzzle(), budget, {.plain = true});
      const auto quick = finished(specimen.puzzle(), budget);
      ASSERT_EQ(quick->states_reached(), search->states_reached());
      const std::vector<twins::State> order = by_deque(specimen.twin());
      for (std::uint32_t place = 0; place < search->states_reached(); ++place) {
        const Key key = specimen.keys().at(order.at(place));
        ASSERT_EQ(search->tree()->key_at(place), key) << specimen.text();
        ASSERT_EQ(quick->tree()->position_of(key, 0), place) << specimen.text();
        ASSERT_EQ(quick->route_to(key), search->route_to(key)) << specimen.text();
      }
    }
  }
}

TEST(CheapestFirst, BreaksTiesByStepsWhereTheyCount) {
  for (unsigned seed = 1; seed <= 20; ++seed) {
    const Specimen specimen(*find_problem("poj-1475"), seed);
    Budget budget;
    const auto search = finished(specimen.puzzle(), budget);
    std::optional<std::pair<int, int>> to_goal;
    const auto way_of = [&](const std::optional<Route>& route) {
      return route ? std::optional(std::pair(specimen.cost_of(*route), route->steps()))
                   : std::nullopt;
    };
    for (const auto& [state, way] : best_ways(specimen.twin())) {
      if (way.first >= search->log().layers()) continue;
      ASSERT_EQ(way_of(search->route_to(specimen.keys().at(state))), way) << specimen.text();
      if (specimen.twin().is_goal(state)) to_goal = std::min(to_goal.value_or(way), way);
    }
    EXPECT_EQ(way_of(search->route()), to_goal) << specimen.text();
  }
}

TEST_P(Weighted, EachMistakeAboutWeightsKeepsADearerWayOnSomeCase) {
  for (const char* name : {"weights-ignored", "settled-when-pushed"}) {
    const Mistake mistake{MistakeKind::slip, name};
    const auto puzzle = made(problem(), {3, 0, Flavour::exposing, 6, 2000, mistake, 20'000'000});
    ASSERT_NE(puzzle, nullptr) << name;
    SCOPED_TRACE(name + ('\n' + problem().write(puzzle->given())));
    const auto mistaken = with_mistake(*puzzle, mistake);
    Budget budget;
    const auto right = finished(*puzzle, budget);
    const auto wrong = finished(*mistaken, budget);
    const auto price = [&](const std::optional<Route>& route) {
      const Route found = route.value_or(Route());
      const bool steps_count = puzzle->space().weights() == Weights::then_steps;
      return std::pair(puzzle->cost_of(found), steps_count ? found.steps() : 0);
    };
    EXPECT_GT(price(wrong->route()), price(right->route()));

    const auto found = costly_difference({*puzzle, *right}, {*mistaken, *wrong});
    if (!found || !found->right || !found->wrong) FAIL() << "no pair of states";
    EXPECT_EQ(found->cause, Cause::dearer);
    EXPECT_EQ(found->wrong->key, found->right->key);
    const Key key = puzzle->layout().read(found->right->key).value_or(Key());
    EXPECT_EQ(right->layer_of(key), found->right->layer);
    EXPECT_EQ(price(wrong->route_to(key)).first, found->wrong->layer);
    EXPECT_GT(price(wrong->route_to(key)), price(right->route_to(key)));
  }
}

TEST_P(Weighted, TheSurveyIsTheTreeOfTheCheapestRoutes) {
  for_each_case(10, [](Specimen& specimen) {
    Budget budget;
    const auto cheapest = finished(specimen.puzzle(), budget);
    const auto map = finished(specimen.puzzle(), budget, survey);
    ASSERT_EQ(map->states_reached(), cheapest->states_reached());
    for (const auto& [key, layer] : map->states({0, INT_MAX, {}, 0, UINT32_MAX})) {
      ASSERT_EQ(map->route_to(key), cheapest->route_to(key));
      ASSERT_EQ(map->route_to(key).value_or(Route()).steps(), layer);
    }
  });
}

TEST_P(Weighted, ATurnThatTheBudgetCutsShortCanStillBeAskedAbout) {
  for_each_case(3, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    Budget ample;
    finished(puzzle, ample);
    for (std::uint64_t limit = 0; limit < ample.peak(); limit += ample.peak() / 60) {
      Budget budget(limit);
      const auto search = finished(puzzle, budget);
      ASSERT_EQ(search->status(), Status::out_of_memory);
      if (const auto turn = last_turn_of(puzzle, *search, 4)) {
        EXPECT_GE(turn->taken.state.layer, search->log().layers() - 1);
      }
      Budget other(limit);
      EXPECT_EQ(finished(puzzle, other, survey)->status(), Status::out_of_memory);
    }
  });
}

TEST(GridRoles, GiveTheTwinsLayersAndAnswers) {
  int empty_layers = 0;
  for (const char* twin : {"grid-with-costs", "grid-with-fire"}) {
    int solved = 0;
    for (unsigned seed = 1; seed <= 40; ++seed) {
      const Specimen specimen(any_grid(), seed, twin,
                              {.keys = {"a", "b"},
                               .doors = {"A", "B"},
                               .fires = {"!"},
                               .cracked = {"%"},
                               .costs = {"0", "1", "2", "3", "4", "5", "7", "9"},
                               .breaks = 2});
      SCOPED_TRACE(specimen.text());
      Budget budget;
      const auto search = finished(specimen.puzzle(), budget);
      expect_finished(*search, specimen.expected());
      EXPECT_EQ(specimen.puzzle().answer({1, search->route()}),
                specimen.twin().answer(1, specimen.text_of(search->route())));
      solved += specimen.expected().solved ? 1 : 0;
      for (const auto& layer : specimen.expected().layers) empty_layers += layer.empty() ? 1 : 0;
    }
    EXPECT_GE(solved, 5) << twin;
  }
  EXPECT_GT(empty_layers, 0);
}

TEST(Rewriting, StopsAtTheLimitOnSteps) {
  const auto growing = [](int steps) {
    return case_of("luogu-p1032", "a " + std::string(steps + 1, 'a') + "\na aa\n");
  };
  EXPECT_EQ(answer_of(growing(10)), "10");
  const Puzzle puzzle = growing(11);
  Budget budget;
  const auto search = finished(puzzle, budget);
  EXPECT_EQ(search->status(), Status::impossible);
  EXPECT_EQ(search->log().layers(), 11);
  EXPECT_STREQ(puzzle.move(puzzle.starts().front(), 0, 10).refusal().code, "past-limit");
  EXPECT_EQ(puzzle.follow({0, std::vector(12, 0)}).size(), 11U);
  EXPECT_EQ(finished(puzzle, budget, {.made = 7})->log().layers(), 4);
}

TEST(Rewriting, LetsAStringOutgrowTheGoalOnlyIfItCanShrink) {
  const Puzzle doomed = case_of("luogu-p1032", "aaaaaaaaaa z\na ab\na ba\nb ca\nb ac\n");
  Budget budget(megabyte);
  EXPECT_EQ(finished(doomed, budget)->status(), Status::impossible);
  EXPECT_STREQ(doomed.move(doomed.starts().front(), 0).refusal().code, "outgrows-goal");
  EXPECT_EQ(answer_of(case_of("luogu-p1032", "a z\na bbb\nbbb z\n")), "2");
  EXPECT_EQ(answer_of(case_of("luogu-p1032", "a zz\na bb\nb z\n")), "3");
}

TEST(Meteors, ALaterOneOverwritesThePointsBesideItToo) {
  // The first ruins both ways out at once. The others fall beside those, much later.
  const Puzzle puzzle = case_of("luogu-p2895", "4\n1 1 1\n0 0 9\n2 0 9\n0 2 9\n");
  EXPECT_EQ(answer_of(puzzle), "-1");
  EXPECT_EQ(answer_of(*with_mistake(puzzle, {MistakeKind::slip, "later-overwrites"})), "4");
}

TEST(Rewriting, CountsItsStringsAgainstTheBudget) {
  for (const SearchPlan& plan : {SearchPlan(), survey}) {
    const Puzzle puzzle = case_of("luogu-p1032", "aaaa z\na abababababab\nb babababa\nzz z\n");
    Budget budget(megabyte);
    const auto search = finished(puzzle, budget, plan);
    EXPECT_EQ(search->status(), Status::out_of_memory);
    EXPECT_GT(search->log().layers(), 2);
    EXPECT_GT(puzzle.space().bytes_held(), megabyte / 4);
    // Room is asked for before each state's moves, so one state's strings may pass the limit.
    EXPECT_LT(puzzle.space().bytes_held(), megabyte + 20'000);
  }
}

TEST(NoStart, LeavesEverySearchWithNothingToDo) {
  const Puzzle puzzle = case_of("leetcode-994", "[[0]]");
  ASSERT_TRUE(puzzle.starts().empty());
  for (const SearchPlan& plan : {SearchPlan(), survey}) {
    Budget budget;
    const auto search = finished(puzzle, budget, plan);
    EXPECT_EQ(search->status(), Status::impossible);
    EXPECT_EQ(search->states_reached(), 0U);
    EXPECT_TRUE(search->take_layers().sizes.empty());
  }
  EXPECT_TRUE(puzzle.follow({}).empty());
  EXPECT_EQ(route_named(puzzle, {}), Route());
  EXPECT_EQ(answer_of(puzzle), "0");
  EXPECT_EQ(answer_of(case_of("leetcode-994", "[[0,1]]")), "-1");
}

TEST(NumberedRoutes, AreReadAsFarAsTheyMakeSense) {
  EXPECT_EQ(write_route({2, {0, 12}}, {}), "2:0.12.");
  EXPECT_EQ(read_route("2:0.12.", {}), (Route{2, {0, 12}}));
  for (const char* text : {"3.", "3.4", "3.x.4.", "3.4x5.", "3.99999999999.4."}) {
    EXPECT_EQ(read_route(text, {}), (Route{0, {3}})) << text;
  }
  const Puzzle puzzle = case_of("cses-1667", "3 2\n1 2\n2 3\n");
  for (const char* text : {"0.2.0.", "0.-1.0."}) {
    EXPECT_EQ(puzzle.follow(puzzle.read(text)).size(), 2U) << text;
  }
}

TEST(NamedRoutes, AreReadUpToTheFirstNameThatIsNoMove) {
  using Names = std::vector<std::string>;
  const Puzzle network = case_of("cses-1667", "3 2\n1 2\n2 3\n");
  EXPECT_EQ(network.write(route_named(network, Names{"1", "2", "3"})), "0.1.");
  EXPECT_EQ(network.write(route_named(network, Names{"1", "3", "2"})), "");
  EXPECT_EQ(network.write(route_named(network, Names{"2", "3"})), "");
  EXPECT_EQ(links_of(network), (std::vector<std::uint32_t>{0, 1, 1, 0, 1, 2, 2, 1}));
  const Puzzle pots = case_of("poj-3414", "3 5 4\n");
  EXPECT_EQ(pots.write(route_named(pots, Names{"FILL(2)", "POUR(2,1)", "SPILL", "DROP(1)"})), "BF");
}

TEST(Gaps, HaveKeysButNoMoves) {
  const Puzzle puzzle = case_of("luogu-p1135", "51 1 51\n" + twins::line(std::vector(51, 1)));
  Budget budget;
  const auto search = finished(puzzle, budget);
  EXPECT_EQ(moves_of(puzzle, *search, {{50}, 0}).size(), 2U);
  EXPECT_TRUE(moves_of(puzzle, *search, {{59}, 0}).empty());
}

}  // namespace
}  // namespace statewave
