#include "inspect/moves.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace statewave {

namespace {

// Or the only one known, for a state that was never settled.
bool is_best_way(const Search& search, const Key& from, const Key& to) {
  const Tree* tree = search.tree();
  const std::uint32_t place = tree != nullptr ? tree->position_of(to, 0) : 0;
  return tree == nullptr || place == tree->pushed() || tree->key_at(tree->parent_of(place)) == from;
}

// A queue has no index, and may hold millions. A move from the state in that position mostly leads
// to its next child, back to its parent, or to a state that was pushed after its grandparent.
std::uint32_t find_near(const Tree& queue, const Key& key, std::uint32_t position,
                        std::uint32_t next_child) {
  const std::uint32_t parent = queue.parent_of(position);
  if (next_child < queue.pushed() && queue.key_at(next_child) == key) return next_child;
  if (queue.key_at(parent) == key) return parent;
  const std::uint32_t found = queue.position_of(key, queue.parent_of(parent));
  return found < queue.pushed() ? found : queue.position_of(key, 0);
}

}  // namespace

MoveView try_move(const Puzzle& puzzle, const Reached& state, int number) {
  MoveView view{puzzle.way(state.key, number)};
  if (const Move<Key> next = puzzle.move(state.key, number, state.layer)) {
    view.next = view_of(puzzle, {*next, state.layer + puzzle.layers_of(next)});
    view.cost = next.cost();
    view.is_new = true;
  } else {
    view.refusal = next.refusal();
  }
  return view;
}

std::vector<MoveView> moves_of(const Puzzle& puzzle, const Search& search, const Reached& state) {
  std::vector<MoveView> moves;
  // Where states are cells, a gap has a key but is no state.
  if (puzzle.layout().fields().empty() && !puzzle.board().has(puzzle.cell_of(state.key)))
    return moves;
  for (int number = 0; number < std::min(puzzle.moves_from(state.key), most_moves_shown);
       ++number) {
    MoveView& move = moves.emplace_back(try_move(puzzle, state, number));
    if (!move.next) continue;
    const Key next = *puzzle.move(state.key, number);
    const int by_this_move = move.next->layer;
    move.next->layer = search.layer_of(next).value_or(by_this_move);
    move.is_new = puzzle.is_weighted() ? is_best_way(search, state.key, next)
                                       : move.next->layer > state.layer;
  }
  return moves;
}

std::optional<Turn> turn_at(const Puzzle& puzzle, const Queue& queue, std::uint32_t position) {
  if (position >= queue.popped) return std::nullopt;
  const Tree& tree = queue.tree;
  const Reached state = tree.state_at(position);
  // Parents never decrease along the queue, so this state's children are found by bisection.
  const auto earlier = std::views::iota(queue.starts, tree.pushed());
  const auto first_child = std::ranges::partition_point(
      earlier, [&](std::uint32_t at) { return tree.parent_of(at) < position; });
  Turn turn{view_of(puzzle, state),
            static_cast<std::uint32_t>(queue.starts + (first_child - earlier.begin()))};

  const bool may_repeat = puzzle.mistake().is_in_visited_set();
  std::uint32_t pushed = turn.pushed_before;
  for (int number = 0; number < std::min(puzzle.moves_from(state.key), most_moves_shown);
       ++number) {
    MoveView& move = turn.moves.emplace_back(try_move(puzzle, state, number));
    if (!move.next) continue;
    const Key next = *puzzle.move(state.key, number);
    move.position =
        may_repeat ? tree.position_of(next, 0) : find_near(tree, next, position, pushed);
    move.next->layer = tree.state_at(move.position).layer;
    move.is_new = move.position == pushed;
    if (move.is_new) ++pushed;
  }
  return turn;
}

}  // namespace statewave
