#include "engine/conformance.hpp"

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <stdexcept>

#include "puzzles/registry.hpp"
#include "reading/reader.hpp"
#include "twins/naive_search.hpp"
#include "twins/registry.hpp"

namespace statewave {

Specimen::Specimen(const Problem& problem, unsigned seed) {
  const twins::TwinKind twin_kind = twins::twin_of(problem.judge.id);
  twins::Random random(seed);
  text_ = twin_kind.random_case(random);
  std::istringstream input(text_);
  twin_ = twin_kind.read(input, seed);

  GridSettings settings{.gait = static_cast<Gait>(seed % 3)};
  if (!twins::mazes::AnyGrid::has_goal(seed)) settings.goals.emplace();
  const Reading reading = read_as(problem, text_, settings);
  if (reading.fault || reading.cases.size() != 1) throw std::logic_error("not one case:\n" + text_);
  puzzle_ = std::make_shared<Puzzle>(problem, reading.cases.front().board);
  const std::vector<twins::State> starts = twin_->starts();
  if (starts.size() != puzzle_->starts().size()) throw std::logic_error("other starts:\n" + text_);
  for (std::size_t number = 0; number < starts.size(); ++number) {
    keys_.emplace(starts[number], puzzle_->starts()[number]);
  }
  expected_ = explore(starts);
}

twins::Spot Specimen::spot_of(Cell cell) const {
  const auto [row, col] = puzzle_->board().levels.stacked(cell);
  return {row, col};
}

std::optional<twins::State> Specimen::replay(const std::vector<twins::State>& from,
                                             const Route& route) const {
  std::optional<twins::State> state = from.at(route.start);
  for (const int move : route.moves) {
    if (state) state = twin_->move(*state, twin_->letters().at(move));
  }
  return state;
}

std::optional<std::string> Specimen::text_of(const std::optional<Route>& route) const {
  return route ? std::optional(puzzle_->write(*route)) : std::nullopt;
}

Expected Specimen::explore(const std::vector<twins::State>& from) {
  Expected expected{from, {}, false};
  const std::string letters = twin_->letters();
  for (const auto& layer : twins::layers_from(*twin_, from)) {
    expected.layers.emplace_back();
    for (const twins::State& state : layer) {
      const Key key = keys_.at(state);
      expected.layers.back().insert(key);
      expected.solved = expected.solved || twin_->is_goal(state);
      if (twin_->is_goal(state)) continue;
      for (int number = 0; number < std::ssize(letters); ++number) {
        const auto next = twin_->move(state, letters[number]);
        if (!next) continue;
        const Move<Key> moved = puzzle_->move(key, number);
        if (!moved) throw std::logic_error("a move that the twin allows is refused:\n" + text_);
        keys_.emplace(*next, *moved);
      }
    }
  }
  return expected;
}

void Conformance::for_each_case(unsigned cases, const std::function<void(Specimen&)>& check) {
  for (unsigned seed = 1; seed <= cases && !HasFailure(); ++seed) {
    Specimen specimen(problem(), seed);
    SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + specimen.text());
    check(specimen);
  }
}

void Conformance::for_each_search(unsigned cases,
                                  const std::function<void(Specimen&, SearchPlan)>& check) {
  const std::set<std::string_view> with_set_moves{"warehouse", "snake", "holedox", "escape"};
  for_each_case(cases, [&](Specimen& specimen) {
    for (const bool plain : {true, false}) {
      SCOPED_TRACE(plain ? "the plain search" : "the default search");
      // Or the suite could compare the plain search with itself. Only that one has a queue.
      Budget budget;
      const bool is_setwise = !specimen.puzzle().search({.plain = plain}, budget)->queue();
      ASSERT_EQ(is_setwise, !plain && with_set_moves.contains(problem().judge.id));
      check(specimen, {.plain = plain});
    }
  });
}

void expect_layers_so_far(const Search& search, const Expected& expected) {
  ASSERT_LE(search.log().layers(), std::ssize(expected.layers));
  for (int layer = 0; layer < search.log().layers(); ++layer) {
    const std::set<Key>& keys = expected.layers[layer];
    std::map<std::uint32_t, std::uint32_t> counts;
    for (const Key& key : keys) ++counts[key.cell];
    std::map<std::uint32_t, std::uint32_t> logged;
    for (std::size_t entry = 0; const std::uint32_t cell : search.log().cells(layer)) {
      const std::uint32_t count = search.log().counts(layer)[entry++];
      ASSERT_TRUE(logged.emplace(cell, count).second) << "a cell twice in layer " << layer;
    }
    ASSERT_EQ(logged, counts) << "layer " << layer;

    std::vector<Key> listed;
    for (const Reached& state : search.states({layer, layer, std::nullopt, 0, UINT32_MAX})) {
      listed.push_back(state.key);
    }
    std::ranges::sort(listed);
    ASSERT_EQ(listed, std::vector(keys.begin(), keys.end())) << "layer " << layer;
  }
}

void expect_finished(const Search& search, const Expected& expected) {
  EXPECT_EQ(search.status(), expected.solved ? Status::solved : Status::impossible);
  EXPECT_EQ(search.log().layers(), std::ssize(expected.layers));
  expect_layers_so_far(search, expected);
}

INSTANTIATE_TEST_SUITE_P(Every, Conformance,
                         testing::ValuesIn(problems().begin(), problems().end()),
                         [](const auto& each) {
                           std::string name(each.param->judge.id);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace statewave
