#include "engine/conformance.hpp"

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <stdexcept>

#include "engine/registry.hpp"
#include "text/reader.hpp"
#include "twins/naive_search.hpp"
#include "twins/registry.hpp"

namespace statewave {

Specimen::Specimen(const PuzzleKind& kind, unsigned seed) {
  const twins::TwinKind twin_kind = twins::twin_of(kind.judge.id);
  twins::Random random(seed);
  text_ = twin_kind.random_case(random);
  std::istringstream input(text_);
  twin_ = twin_kind.read(input);

  const Reading reading = read_as(kind, text_);
  if (reading.fault || reading.cases.size() != 1) throw std::logic_error("not one case:\n" + text_);
  puzzle_ = kind.make(reading.cases.front().board);
  keys_.emplace(twin_->start(), puzzle_->start());
  expected_ = explore(twin_->start());
}

Expected Specimen::explore(const twins::State& from) {
  Expected expected{from, {}, false};
  for (const auto& layer : twins::layers_from(*twin_, from)) {
    expected.layers.emplace_back();
    for (const twins::State& state : layer) {
      const Key key = keys_.at(state);
      expected.layers.back().insert(key);
      expected.solved = expected.solved || twin_->is_goal(state);
      if (twin_->is_goal(state)) continue;
      for (const Direction direction : directions) {
        const auto next = twin_->move(state, letter_of(direction));
        if (!next) continue;
        const Move<Key> moved = puzzle_->move(key, direction);
        if (!moved) throw std::logic_error("a move that the twin allows is refused:\n" + text_);
        keys_.emplace(*next, *moved);
      }
    }
  }
  return expected;
}

void Conformance::for_each_case(unsigned cases, const std::function<void(Specimen&)>& check) {
  for (unsigned seed = 1; seed <= cases && !HasFailure(); ++seed) {
    Specimen specimen(kind(), seed);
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
      ASSERT_EQ(is_setwise, !plain && with_set_moves.contains(kind().judge.id));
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
                         testing::ValuesIn(puzzle_kinds().begin(), puzzle_kinds().end()),
                         [](const auto& each) { return std::string(each.param->judge.id); });

}  // namespace statewave
