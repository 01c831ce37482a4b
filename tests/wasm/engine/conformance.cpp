#include "engine/conformance.hpp"

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <stdexcept>

#include "puzzles/registry.hpp"
#include "reading/reader.hpp"
#include "twins/maze_problems.hpp"
#include "twins/naive_search.hpp"

namespace statewave {
namespace {

bool is_among(const Problem& problem, std::initializer_list<std::string_view> ids) {
  return std::ranges::count(ids, problem.judge.id) > 0;
}

bool is_weighted(const Problem& problem) {
  return is_among(problem, {"acwing-175", "leetcode-1368", "poj-1475"});
}

auto all_that(const std::function<bool(const Problem&)>& is_wanted) {
  std::vector<const Problem*> wanted;
  for (const Problem* problem : problems()) {
    if (is_wanted(*problem)) wanted.push_back(problem);
  }
  return testing::ValuesIn(wanted);
}

std::string name_of(const testing::TestParamInfo<const Problem*>& each) {
  std::string name(each.param->judge.id);
  std::ranges::replace(name, '-', '_');
  return name;
}

GridSettings settings_for(unsigned seed) {
  GridSettings settings{.gait = static_cast<Gait>(seed % 3)};
  if (!twins::mazes::AnyGrid::has_goal(seed)) settings.goals.emplace();
  return settings;
}

}  // namespace

Specimen::Specimen(const Problem& problem, unsigned seed)
    : Specimen(problem, seed, problem.judge.id, settings_for(seed)) {}

Specimen::Specimen(const Problem& problem, unsigned seed, std::string_view twin_id,
                   const GridSettings& settings) {
  const twins::TwinKind twin_kind = twins::twin_of(twin_id);
  twins::Random random(seed);
  text_ = twin_kind.random_case(random);
  std::istringstream input(text_);
  twin_ = twin_kind.read(input, seed);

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
  if (twin_->is_numbered()) return {0, puzzle_->board().grid.index(cell)};
  const auto [row, col] = puzzle_->board().levels.stacked(cell);
  return {row, col};
}

std::optional<twins::State> Specimen::replay(const std::vector<twins::State>& from,
                                             const Route& route) const {
  std::optional<twins::State> state = from.at(route.start);
  for (int made = 0; const int move : route.moves) {
    if (state) state = twin_->move_after(made++, *state, twin_->moves_from(*state).at(move));
  }
  return state;
}

std::optional<std::string> Specimen::text_of(const std::optional<Route>& route) const {
  return route ? std::optional(puzzle_->write(*route)) : std::nullopt;
}

int Specimen::cost_of(const std::vector<twins::State>& from, const Route& route) const {
  int cost = 0;
  twins::State state = from.at(route.start);
  for (const int number : route.moves) {
    const char move = twin_->moves_from(state).at(number);
    cost += twin_->cost(state, move);
    state = twin_->move(state, move).value_or(state);
  }
  return cost;
}

void Specimen::note_moves(const twins::State& state, int made) {
  const Key key = keys_.at(state);
  const std::string moves = twin_->moves_from(state);
  if (puzzle_->moves_from(key) != std::ssize(moves))
    throw std::logic_error("other moves:\n" + text_);
  for (int number = 0; number < std::ssize(moves); ++number) {
    const auto next = twin_->move_after(made, state, moves[number]);
    if (!next) continue;
    const Move<Key> moved = puzzle_->move(key, number, made);
    if (!moved) throw std::logic_error("a move that the twin allows is refused:\n" + text_);
    keys_.emplace(*next, *moved);
  }
}

Expected Specimen::explore(const std::vector<twins::State>& from) {
  Expected expected{from, {}, false};
  for (std::set<twins::State>& layer : twins::layers_from(*twin_, from)) {
    const int made = static_cast<int>(expected.layers.size());
    std::set<Key>& keys = expected.layers.emplace_back();
    // A free move stays in its layer, so a state may have to wait for its key.
    while (!layer.empty()) {
      std::erase_if(layer, [&](const twins::State& state) {
        const auto known = keys_.find(state);
        if (known == keys_.end()) return false;
        keys.insert(known->second);
        expected.solved = expected.solved || twin_->is_goal(state);
        if (!twin_->is_goal(state)) note_moves(state, made);
        return true;
      });
    }
  }
  return expected;
}

bool Conformance::has_goal_cells() {
  return !is_among(problem(), {"leetcode-864", "poj-1475", "uva-1601", "poj-3414", "hdu-1495",
                               "acwing-1107", "luogu-p1032"});
}

bool Conformance::has_estimate() {
  const std::string_view kind = problem().kind.name;
  return !is_weighted(problem()) && kind != "line" && kind != "jugs" && kind != "graph" &&
         !is_among(problem(), {"acwing-1107", "luogu-p1032"});
}

void Conformance::for_each_case(unsigned cases, const std::function<void(Specimen&)>& check) {
  cases = std::min(cases, twins::twin_of(problem().judge.id).most_cases);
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
      // Or the suite could compare the plain search with itself. Only that one has a tree.
      Budget budget;
      const bool is_setwise = !specimen.puzzle().search({.plain = plain}, budget)->tree();
      ASSERT_EQ(is_setwise, !plain && with_set_moves.contains(problem().judge.id));
      if (plain || is_setwise || specimen.puzzle().is_weighted()) check(specimen, {.plain = plain});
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
    for (const std::uint32_t cell : search.log().cells(layer)) {
      const std::uint32_t count = search.log().count(layer, cell);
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

INSTANTIATE_TEST_SUITE_P(Every, Conformance, all_that([](const Problem&) { return true; }),
                         name_of);
INSTANTIATE_TEST_SUITE_P(Every, Unweighted, all_that(std::not_fn(is_weighted)), name_of);
INSTANTIATE_TEST_SUITE_P(Every, Weighted, all_that(is_weighted), name_of);
INSTANTIATE_TEST_SUITE_P(Every, Drawn, all_that(&Problem::is_drawn), name_of);

}  // namespace statewave
