// Conformance of what the inspector says about moves, routes and the textbook loop.
#include "inspect/moves.hpp"

#include <cstdint>

#include "engine/conformance.hpp"

namespace statewave {
namespace {

// The textbook loop over a twin, with its whole queue kept.
class TwinLoop {
 public:
  explicit TwinLoop(const twins::Twin& twin) {
    for (const twins::State& start : twin.starts()) push(start, 0);
  }

  void push(const twins::State& state, int layer) {
    if (positions.emplace(state, queue.size()).second) queue.emplace_back(state, layer);
  }

  std::vector<std::pair<twins::State, int>> queue;
  std::map<twins::State, std::size_t> positions;
};

std::map<Key, int> layers_by_key(const Expected& expected) {
  std::map<Key, int> layers;
  for (int layer = 0; layer < std::ssize(expected.layers); ++layer) {
    for (const Key& key : expected.layers[layer]) layers.emplace(key, layer);
  }
  return layers;
}

void expect_view(const StateView& view, const Specimen& specimen, const twins::State& state,
                 int layer) {
  EXPECT_EQ(specimen.puzzle().layout().read(view.key), specimen.keys().at(state));
  EXPECT_EQ(specimen.spot_of(view.cell), state.spot);
  EXPECT_EQ(view.layer, layer);
  EXPECT_EQ(view.goal, specimen.twin().is_goal(state));
}

TEST_P(Unweighted, EachMoveIsRefusedOrLeadsToTheTwinsStateAndLayer) {
  for_each_search(20, [](Specimen& specimen, const SearchPlan& plan) {
    Budget budget;
    const auto search = specimen.puzzle().search(plan, budget);
    search->finish();
    const auto layers = layers_by_key(specimen.expected());
    // The last layer's moves lead past the end of the search, to states that it never met.
    const auto layer_of = [&](const Key& key, int otherwise) {
      return layers.contains(key) ? layers.at(key) : otherwise;
    };
    int checked = 0;
    for (const auto& [state, key] : specimen.keys()) {
      if (!layers.contains(key) || specimen.twin().is_goal(state) || ++checked > 60) continue;
      const int layer = layers.at(key);
      const auto moves = moves_of(specimen.puzzle(), *search, {key, layer});
      const std::string letters = specimen.twin().moves_from(state);
      ASSERT_EQ(moves.size(), letters.size());
      for (std::size_t index = 0; index < moves.size(); ++index) {
        const MoveView& move = moves[index];
        const auto next = specimen.twin().move_after(layer, state, letters[index]);
        EXPECT_EQ(move.way.token(), specimen.twin().token(letters[index]));
        EXPECT_EQ(move.refusal.has_value(), !next);
        ASSERT_EQ(move.next.has_value(), next.has_value());
        if (!next || !move.next) continue;
        const int next_layer = layer_of(specimen.keys().at(*next), layer + 1);
        expect_view(*move.next, specimen, *next, next_layer);
        EXPECT_EQ(move.is_new, next_layer > layer);
      }
    }
  });
}

void expect_turn(const Turn& turn, const Specimen& specimen, TwinLoop& loop, std::size_t position) {
  const auto [state, layer] = loop.queue.at(position);
  expect_view(turn.state, specimen, state, layer);
  EXPECT_EQ(turn.pushed_before, loop.queue.size());
  const std::string letters = specimen.twin().moves_from(state);
  ASSERT_EQ(turn.moves.size(), letters.size());
  for (std::size_t index = 0; index < turn.moves.size(); ++index) {
    const MoveView& move = turn.moves[index];
    const auto next = specimen.twin().move_after(layer, state, letters[index]);
    ASSERT_EQ(move.next.has_value(), next.has_value());
    if (!next || !move.next) continue;
    EXPECT_EQ(move.is_new, !loop.positions.contains(*next));
    loop.push(*next, layer + 1);
    ASSERT_EQ(move.position, loop.positions.at(*next));
    expect_view(*move.next, specimen, *next, loop.queue[move.position].second);
  }
}

TEST_P(Unweighted, TurnsAreThoseOfTheTextbookLoop) {
  for_each_case(20, [](Specimen& specimen) {
    Budget budget;
    const auto search = specimen.puzzle().search({.plain = true}, budget);
    search->finish();
    const Queue queue = search->queue().value();
    TwinLoop loop(specimen.twin());
    for (std::uint32_t position = 0; position < std::min(queue.popped, 150U); ++position) {
      const auto turn = turn_at(specimen.puzzle(), queue, position);
      ASSERT_TRUE(turn);
      if (turn) expect_turn(*turn, specimen, loop, position);
    }
    EXPECT_FALSE(turn_at(specimen.puzzle(), queue, queue.popped));
  });
}

TEST_P(Conformance, ARouteIsViewedAStretchAtATime) {
  for_each_case(20, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    Budget budget;
    const auto search = puzzle.search({}, budget);
    search->finish();
    const Route route =
        search->route_to(*specimen.expected().layers.back().begin()).value_or(Route{-1});
    std::vector states{specimen.twin().starts().at(route.start)};
    std::vector layers{0};
    for (const int number : route.moves) {
      const char move = specimen.twin().moves_from(states.back()).at(number);
      layers.push_back(layers.back() + specimen.twin().cost(states.back(), move));
      states.push_back(specimen.twin().move(states.back(), move).value_or(twins::State()));
    }
    const auto cells = cells_along(puzzle, route);
    ASSERT_EQ(cells.size(), states.size());
    for (std::size_t first = 0; first < states.size(); ++first) {
      EXPECT_EQ(cells[first], specimen.keys().at(states[first]).cell);
      const auto views = views_along(puzzle, route, first, 2);
      ASSERT_EQ(views.size(), first == route.moves.size() ? 1U : 2U);
      expect_view(views.front(), specimen, states[first], layers[first]);
    }
    EXPECT_TRUE(views_along(puzzle, route, states.size(), 2).empty());
  });
}

}  // namespace
}  // namespace statewave
