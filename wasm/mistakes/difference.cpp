#include "mistakes/difference.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "search/flawed_visited.hpp"

namespace statewave {
namespace {

using Keys = std::vector<Key>;

Keys sorted_layer(const Search& search, int layer) {
  Keys keys;
  for (const Reached& state : search.states({layer, layer, std::nullopt, 0, UINT32_MAX})) {
    keys.push_back(state.key);
  }
  // A heap sort is a tenth of the code of std::sort, and every visitor downloads it.
  std::ranges::make_heap(keys);
  std::ranges::sort_heap(keys);
  return keys;
}

// A state that `more` holds more often than `fewer` does.
std::optional<Key> surplus(const Keys& more, const Keys& fewer) {
  Keys extra;
  std::ranges::set_difference(more, fewer, std::back_inserter(extra));
  return extra.empty() ? std::nullopt : std::optional(extra.front());
}

// The earliest state of the mistaken search that it cannot tell from this one.
Reached taken_for(Run wrong, const Key& key) {
  const Tracer trace(wrong.puzzle.layout(), wrong.puzzle.mistake());
  const Tree& queue = *wrong.search.tree();
  std::uint32_t at = 0;
  while (at + 1 < queue.pushed() && trace(queue.state_at(at).key) != trace(key)) ++at;
  return queue.state_at(at);
}

// A move from the layer before that leads to the state under the puzzle's rules.
std::pair<Key, int> move_into(const Puzzle& puzzle, const Keys& before, int layer, const Key& key) {
  for (const Key& from : before) {
    for (int number = 0; number < puzzle.moves_from(from); ++number) {
      if (const Move<Key> next = puzzle.move(from, number, layer - 1); next && *next == key) {
        return {from, number};
      }
    }
  }
  return {key, 0};
}

// What the two runs make of a move into that layer, which one of them lacks or has once too often.
Difference explain(Run right, Run wrong, int layer, std::pair<Key, int> move, bool is_missing) {
  const auto view = [&](const Key& state, int at) { return view_of(right.puzzle, {state, at}); };
  const auto [from, number] = move;
  const Move<Key> should = right.puzzle.move(from, number, layer - 1);
  const Move<Key> does = wrong.puzzle.move(from, number, layer - 1);
  Difference found{Cause::altered, layer, view(from, layer - 1), right.puzzle.way(from, number)};
  if (should) found.right = view(*should, layer);
  if (does) found.wrong = view(*does, layer);

  if (!should || !does) {
    found.cause = should ? Cause::refused : Cause::allowed;
    found.refusal = (should ? does : should).refusal();
  } else if (*should == *does && is_missing) {
    found.cause = Cause::dropped;
    found.wrong = view_of(right.puzzle, taken_for(wrong, *should));
  } else if (*should == *does) {
    found.cause = Cause::repeated;
    found.right = view(*should, right.search.layer_of(*should).value_or(layer));
  }
  return found;
}

// Where a route by the mistaken rules leaves the right ones.
std::optional<Difference> breach_in(const Route& route, Run right, Run wrong) {
  const Keys does = wrong.puzzle.follow(route);
  const Keys should = right.puzzle.follow(route);
  for (int made = 0; made < route.steps(); ++made) {
    if (made + 1 < std::ssize(should) && should[made + 1] == does[made + 1]) continue;
    return explain(right, wrong, made + 1, {does[made], route.moves[made]}, false);
  }
  if (right.puzzle.is_goal(does.back())) return std::nullopt;
  return Difference{Cause::goal, route.steps(),
                    view_of(right.puzzle, {does.back(), route.steps()})};
}

// The first state of the right route that the mistaken run reaches by a worse one, or not at all.
std::optional<Difference> dearer_in(const Route& route, Run right, Run wrong) {
  const Puzzle& puzzle = right.puzzle;
  const Keys states = puzzle.follow(route);
  int cost = 0;
  for (int made = 0; made < route.steps(); ++made) {
    const int number = route.moves[made];
    const Reached from{states[made], cost};
    cost += puzzle.move(from.key, number).cost();
    Difference found{Cause::dearer, cost, view_of(puzzle, from), puzzle.way(from.key, number),
                     view_of(puzzle, {states[made + 1], cost})};
    if (const Move<Key> does = wrong.puzzle.move(from.key, number); !does) {
      found.cause = Cause::refused;
      found.refusal = does.refusal();
      return found;
    }
    const auto kept = wrong.search.route_to(states[made + 1]);
    if (!kept) return std::nullopt;
    const int paid = static_cast<int>(puzzle.cost_of(*kept));
    const bool is_longer =
        puzzle.space().weights() == Weights::then_steps && kept->steps() > made + 1;
    if (paid <= cost && !is_longer) continue;
    found.wrong = view_of(puzzle, {states[made + 1], paid});
    return found;
  }
  return std::nullopt;
}

// The first state of the right route that the mistaken run does not have in the same layer.
std::optional<Difference> loss_in(const Route& route, Run right, Run wrong) {
  const Keys states = right.puzzle.follow(route);
  const LayerLog& log = wrong.search.log();
  for (int layer = 1; layer <= route.steps(); ++layer) {
    const bool is_there = layer < log.layers() && wrong.search.tree()->position_of(
                                                      states[layer], log.states_before(layer)) <
                                                      log.states_before(layer + 1);
    if (is_there) continue;
    return explain(right, wrong, layer, {states[layer - 1], route.moves[layer - 1]}, true);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Difference> costly_difference(Run right, Run wrong) {
  // A board that is misread may have other starts, and then no route serves both.
  if (right.puzzle.starts() != wrong.puzzle.starts() ||
      right.puzzle.board().grid != wrong.puzzle.board().grid)
    return std::nullopt;
  const auto should = right.search.route();
  if (right.puzzle.is_weighted()) return should ? dearer_in(*should, right, wrong) : std::nullopt;
  if (!wrong.search.queue()) return std::nullopt;
  const auto does = wrong.search.route();
  if (auto breach = does ? breach_in(*does, right, wrong) : std::nullopt) return breach;
  if (!should || (does && does->steps() == should->steps())) return std::nullopt;
  return loss_in(*should, right, wrong);
}

std::optional<Difference> first_difference(Run right, Run wrong, int first, int last) {
  if (right.puzzle.is_weighted()) return std::nullopt;
  for (int layer = first; layer <= last; ++layer) {
    const Keys should = sorted_layer(right.search, layer);
    const Keys does = sorted_layer(wrong.search, layer);
    for (const bool is_missing : {false, true}) {
      const auto key = is_missing ? surplus(should, does) : surplus(does, should);
      if (!key) continue;
      const Puzzle& rules = is_missing ? right.puzzle : wrong.puzzle;
      const auto move = move_into(rules, sorted_layer(right.search, layer - 1), layer, *key);
      return explain(right, wrong, layer, move, is_missing);
    }
    for (const Key& key : should) {
      if (right.puzzle.is_goal(key) == wrong.puzzle.is_goal(key)) continue;
      return Difference{Cause::goal, layer, view_of(right.puzzle, {key, layer})};
    }
  }
  return std::nullopt;
}

}  // namespace statewave
