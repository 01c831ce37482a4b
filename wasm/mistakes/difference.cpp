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
  const Queue& queue = *wrong.search.queue();
  std::uint32_t at = 0;
  while (at + 1 < queue.pushed() && trace(queue.state_at(at).key) != trace(key)) ++at;
  return queue.state_at(at);
}

// A move from the layer before that leads to the state under the puzzle's rules.
std::pair<Key, int> move_into(const Puzzle& puzzle, const Keys& before, const Key& key) {
  for (const Key& from : before) {
    for (int number = 0; number < std::ssize(puzzle.ways()); ++number) {
      if (const Move<Key> next = puzzle.move(from, number); next && *next == key) {
        return {from, number};
      }
    }
  }
  return {key, 0};
}

// Why `key` is in this layer of one search and not, or less often, in the other's.
Difference explain(Run right, Run wrong, int layer, const Key& key, bool is_missing) {
  const auto view = [&](const Key& state, int at) { return view_of(right.puzzle, {state, at}); };
  const auto [from, number] = move_into(is_missing ? right.puzzle : wrong.puzzle,
                                        sorted_layer(right.search, layer - 1), key);
  const Move<Key> should = right.puzzle.move(from, number);
  const Move<Key> does = wrong.puzzle.move(from, number);
  Difference found{Cause::altered, layer, view(from, layer - 1), right.puzzle.ways()[number]};
  if (should) found.right = view(*should, layer);
  if (does) found.wrong = view(*does, layer);

  if (!should || !does) {
    found.cause = should ? Cause::refused : Cause::allowed;
    found.refusal = (should ? does : should).refusal();
  } else if (*should == *does && is_missing) {
    found.cause = Cause::dropped;
    found.wrong = view_of(right.puzzle, taken_for(wrong, key));
  } else if (*should == *does) {
    found.cause = Cause::repeated;
    found.right = view(key, right.search.layer_of(key).value_or(layer));
  }
  return found;
}

}  // namespace

std::optional<Difference> first_difference(Run right, Run wrong, int first, int last) {
  for (int layer = first; layer <= last; ++layer) {
    const Keys should = sorted_layer(right.search, layer);
    const Keys does = sorted_layer(wrong.search, layer);
    if (const auto key = surplus(does, should)) return explain(right, wrong, layer, *key, false);
    if (const auto key = surplus(should, does)) return explain(right, wrong, layer, *key, true);
    for (const Key& key : should) {
      if (right.puzzle.is_goal(key) == wrong.puzzle.is_goal(key)) continue;
      return Difference{Cause::goal, layer, view_of(right.puzzle, {key, layer})};
    }
  }
  return std::nullopt;
}

}  // namespace statewave
