#include "inspect/nodes.hpp"

#include <algorithm>
#include <new>

#include "engine/tree_search.hpp"
#include "search/flawed_visited.hpp"

namespace statewave {
namespace {

template <class Read>
std::vector<std::uint32_t> each_of(Stretch stretch, Read read) {
  std::vector<std::uint32_t> values;
  const Tree* tree = stretch.search.tree();
  const std::uint32_t end = tree == nullptr ? 0 : std::min(stretch.end, tree->pushed());
  for (std::uint32_t at = stretch.begin; at < end; ++at) values.push_back(read(*tree, at));
  return values;
}

std::uint32_t place_in(const Search& search, const Key& state, std::uint32_t from = 0) {
  const Tree* tree = search.tree();
  if (tree == nullptr) return nowhere;
  const std::uint32_t position = tree->position_of(state, from);
  return position < tree->pushed() ? position : nowhere;
}

}  // namespace

Nodes nodes_in(Stretch stretch) {
  Nodes nodes{each_of(stretch, [](const Tree& tree, auto at) { return tree.parent_of(at); }),
              each_of(stretch, [](const Tree& tree, auto at) { return tree.move_to(at); }),
              each_of(stretch, [](const Tree& tree, auto at) { return tree.key_at(at).cell; })};
  if (const auto* method = dynamic_cast<const TreeSearch*>(stretch.search.tree())) {
    nodes.turns =
        each_of(stretch, [&](const Tree& /*same*/, auto at) { return method->node(at).turn; });
  }
  return nodes;
}

Positions places_in(const Search& other, Stretch stretch) {
  return each_of(stretch,
                 [&](const Tree& tree, auto at) { return place_in(other, tree.key_at(at)); });
}

Positions places_along(const Search& search, const std::vector<Key>& route) {
  Positions places;
  std::uint32_t last_found = 0;
  for (const Key& state : route) {
    places.push_back(place_in(search, state, last_found));
    if (places.back() != nowhere) last_found = places.back();
  }
  return places;
}

std::optional<Junction> junction_at(const Puzzle& puzzle, const Search& search,
                                    std::uint32_t position) {
  const Tree* tree = search.tree();
  if (tree == nullptr || position >= tree->pushed()) return std::nullopt;
  const Reached state = tree->state_at(position);
  Junction junction{view_of(puzzle, state)};
  // A queue would be read from end to end for each move.
  for (int move = 0; !search.queue() && move < puzzle.moves_from(state.key); ++move) {
    const Move<Key> next = puzzle.move(state.key, move, state.layer);
    junction.next.push_back(next ? place_in(search, *next) : nowhere);
  }
  return junction;
}

std::optional<std::vector<std::uint32_t>> Groups::of(const Puzzle& puzzle, Stretch stretch) try {
  const KeyLayout& layout = puzzle.layout();
  const Mistake& mistake = puzzle.mistake();
  const Tracer kept(layout, mistake.kind == MistakeKind::short_key ? mistake : Mistake());
  const auto& fields = layout.fields();
  const auto field =
      static_cast<int>(std::ranges::find(fields, field_, &Field::name) - fields.begin());
  const Levels& levels = puzzle.board().levels;
  HashTable<KeyRecord>& values = values_ ? *values_ : values_.emplace(budget_);
  return each_of(stretch, [&](const Tree& tree, auto at) {
    const Key key = tree.key_at(at);
    if (field_ == "cell") return values.intern({key.cell, {}});
    if (field < std::ssize(fields))
      return values.intern({0, {layout.value_of(field, key.configuration)}});
    const auto level = static_cast<std::uint32_t>(levels.level_of(puzzle.cell_of(key)));
    return values.intern({level, kept(key).configuration});
  });
} catch (const std::bad_alloc&) {
  return std::nullopt;
}

}  // namespace statewave
