// Conformance of both searches: their layers, routes and answers, the step API and the budget.
#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "engine/conformance.hpp"
#include "twins/naive_search.hpp"

namespace statewave {
namespace {

std::unique_ptr<Search> finished(const Specimen& specimen, const SearchPlan& plan, Budget& budget) {
  auto search = specimen.puzzle().search(plan, budget);
  search->finish();
  return search;
}

void expect_shortest_route(const Search& search, const Specimen& specimen,
                           const Expected& expected) {
  const auto route = search.route();
  ASSERT_EQ(route.has_value(), expected.solved);
  if (!route) return;
  EXPECT_EQ(specimen.cost_of(expected.from, *route) + 1, std::ssize(expected.layers));
  EXPECT_EQ(specimen.puzzle().read(specimen.puzzle().write(*route)), *route);
  const auto end = specimen.replay(expected.from, *route);
  EXPECT_TRUE(end && specimen.twin().is_goal(*end)) << specimen.puzzle().write(*route);
}

std::vector<std::pair<Key, int>> listed(const Search& search, const Selection& selection) {
  std::vector<std::pair<Key, int>> states;
  for (const auto& [key, layer] : search.states(selection)) states.emplace_back(key, layer);
  return states;
}

TEST_P(Conformance, LayersRoutesAndAnswersAreTheTwins) {
  for_each_search(150, [](Specimen& specimen, const SearchPlan& plan) {
    Budget budget;
    const auto search = finished(specimen, plan, budget);
    expect_finished(*search, specimen.expected());
    expect_shortest_route(*search, specimen, specimen.expected());
    const auto route = search->route();
    EXPECT_EQ(specimen.puzzle().answer({7, route}),
              specimen.twin().answer(7, specimen.text_of(route)));
  });
}

TEST_P(Conformance, AStateHasItsLayerAndARouteThatLong) {
  for_each_search(30, [](Specimen& specimen, const SearchPlan& plan) {
    Budget budget;
    const auto search = finished(specimen, plan, budget);
    int layer = 0;
    for (const std::set<Key>& keys : specimen.expected().layers) {
      for (const Key& key : {*keys.begin(), *keys.rbegin()}) {
        EXPECT_EQ(search->layer_of(key), layer);
        const Route route = search->route_to(key).value_or(Route{-1});
        ASSERT_GE(route.start, 0);
        EXPECT_EQ(specimen.cost_of(route), layer);
        EXPECT_EQ(specimen.puzzle().follow(route).back(), key);
      }
      ++layer;
    }
  });
}

TEST_P(Unweighted, OfTheShortestRoutesBothSearchesGiveTheFirst) {
  for_each_case(150, [](Specimen& specimen) {
    const auto routes = twins::first_routes(specimen.twin());
    const auto goal = std::ranges::find_if(
        routes, [&](const auto& each) { return specimen.twin().is_goal(each.first); });
    for (const bool plain : {true, false}) {
      Budget budget;
      const auto search = finished(specimen, {.plain = plain}, budget);
      EXPECT_EQ(specimen.text_of(search->route()),
                goal == routes.end() ? std::nullopt : std::optional(goal->second));
      // The deepest states have the most routes to choose from.
      for (std::size_t back = 1; back <= routes.size(); back += back / 2 + 1) {
        const auto& [state, route] = routes[routes.size() - back];
        EXPECT_EQ(specimen.text_of(search->route_to(specimen.keys().at(state))), route);
      }
    }
  });
}

TEST_P(Unweighted, AStepFinishesOneLayerAndTellsNothingOfTheNext) {
  for_each_search(30, [](Specimen& specimen, const SearchPlan& plan) {
    Budget budget;
    const auto search = specimen.puzzle().search(plan, budget);
    const auto& layers = specimen.expected().layers;
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
      const LayerBatch batch = search->take_layers();
      EXPECT_EQ(batch.first, layer);
      ASSERT_EQ(batch.sizes, std::vector{static_cast<std::uint32_t>(layers[layer].size())});
      if (layer + 1 < std::ssize(layers)) {
        // Part of the next layer may have been found by now.
        const auto ahead = specimen.puzzle().search(plan, budget);
        while (ahead->log().layers() <= layer) ahead->step();
        ahead->advance(1);
        const Key next = *layers[layer + 1].begin();
        EXPECT_EQ(ahead->layer_of(next).has_value(), ahead->log().layers() > layer + 1);
        EXPECT_EQ(search->route_to(next), std::nullopt);
        EXPECT_EQ(search->route(), std::nullopt);
        EXPECT_EQ(search->status(), Status::running);
      }
      search->step();
    }
    search->advance(1000);
    EXPECT_TRUE(search->take_layers().sizes.empty());
    expect_finished(*search, specimen.expected());
  });
}

TEST_P(Conformance, SmallSlicesFindWhatWholeStepsDo) {
  for_each_search(30, [](Specimen& specimen, const SearchPlan& plan) {
    for (const std::size_t work : {1, 7}) {
      Budget budget;
      const auto search = specimen.puzzle().search(plan, budget);
      while (search->status() == Status::running) search->advance(work);
      expect_finished(*search, specimen.expected());
      EXPECT_EQ(search->route(), finished(specimen, plan, budget)->route());
    }
  });
}

TEST_P(Conformance, PagesOfStatesJoinUp) {
  for_each_search(20, [](Specimen& specimen, const SearchPlan& plan) {
    Budget budget;
    const auto search = finished(specimen, plan, budget);
    const auto all = listed(*search, {-1, 9999, std::nullopt, 0, UINT32_MAX});
    ASSERT_FALSE(all.empty());
    const std::uint32_t one_cell = all[all.size() / 2].first.cell;
    for (const auto cell : {std::optional<std::uint32_t>(), std::optional(one_cell)}) {
      auto wanted = all;
      std::erase_if(wanted, [&](const auto& state) { return cell && state.first.cell != *cell; });
      std::vector<std::pair<Key, int>> joined;
      for (std::uint32_t skip = 0; skip <= wanted.size(); skip += 7) {
        std::ranges::copy(listed(*search, {0, 9999, cell, skip, 7}), std::back_inserter(joined));
      }
      EXPECT_EQ(joined, wanted);
    }
  });
}

TEST_P(Conformance, StatesAreFoundByTheirConfiguration) {
  for_each_search(20, [](Specimen& specimen, const SearchPlan& plan) {
    const Configuration wanted = specimen.expected().layers.back().begin()->configuration;
    std::multiset<Key> expected;
    for (const std::set<Key>& layer : specimen.expected().layers) {
      for (const Key& key : layer) {
        if (key.configuration == wanted) expected.insert(key);
      }
    }
    Budget budget;
    const auto found = finished(specimen, plan, budget)->states_where([&](const auto& each) {
      return each == wanted;
    });
    EXPECT_EQ(std::multiset(found.begin(), found.end()), expected);
  });
}

TEST_P(Conformance, ASearchMayStartAnywhere) {
  for_each_search(30, [](Specimen& specimen, SearchPlan plan) {
    const auto& keys = specimen.keys();
    const auto [from, key] = *std::next(keys.begin(), std::ssize(keys) / 2);
    const Expected expected = specimen.explore({from});
    plan.from = key;
    Budget budget;
    const auto search = finished(specimen, plan, budget);
    expect_finished(*search, expected);
    expect_shortest_route(*search, specimen, expected);
  });
}

TEST_P(Conformance, AtItsBudgetASearchStopsAndKeepsItsLayers) {
  int stopped_midway = 0;
  for_each_search(20, [&](Specimen& specimen, const SearchPlan& plan) {
    Budget ample;
    auto whole = specimen.puzzle().search(plan, ample);
    const std::uint64_t at_start = ample.used();
    whole->finish();
    const std::uint64_t growth = ample.peak() - at_start;
    std::vector<std::uint64_t> limits{0, at_start / 2, ample.peak() - 1};
    for (std::uint64_t part = 0; part < 5 && growth > 0; ++part) {
      limits.push_back(at_start + growth * part / 5);
    }
    for (const std::uint64_t limit : limits) {
      Budget budget(limit);
      auto search = finished(specimen, plan, budget);
      search->step();
      search->advance(100);
      EXPECT_EQ(search->status(), Status::out_of_memory) << limit;
      EXPECT_EQ(search->route(), std::nullopt);
      expect_layers_so_far(*search, specimen.expected());
      if (const int last = search->log().layers() - 1; last >= 0) {
        const Key deepest = *specimen.expected().layers[last].begin();
        EXPECT_EQ(search->route_to(deepest), whole->route_to(deepest));
      }
      EXPECT_LE(budget.peak(), limit);
      stopped_midway += search->log().layers() > 1 ? 1 : 0;
      search.reset();
      EXPECT_EQ(budget.used(), 0U);
    }
  });
  // There the strings, all met by now, outweigh the search. Its own test stops it midway.
  EXPECT_TRUE(stopped_midway > 0 || problem().kind.name == "rewriting");
}

TEST_P(Conformance, SearchesShareOneBudget) {
  for_each_search(10, [](Specimen& specimen, const SearchPlan& plan) {
    Budget budget;
    auto first = finished(specimen, plan, budget);
    budget.set_limit(budget.peak() + specimen.puzzle().space().bytes_held());
    EXPECT_EQ(finished(specimen, plan, budget)->status(), Status::out_of_memory);
    expect_finished(*first, specimen.expected());
    first.reset();
    expect_finished(*finished(specimen, plan, budget), specimen.expected());
    EXPECT_EQ(budget.used(), 0U);
  });
}

}  // namespace
}  // namespace statewave
