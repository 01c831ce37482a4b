#include "inspect/moves.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace statewave {

MoveView try_move(const Puzzle& puzzle, const Reached& state, int number) {
  MoveView view{puzzle.ways()[number]};
  if (const Move<Key> next = puzzle.move(state.key, number)) {
    view.next = view_of(puzzle, {*next, state.layer + 1});
    view.cost = next.cost();
    view.is_new = true;
  } else {
    view.refusal = next.refusal();
  }
  return view;
}

std::vector<MoveView> moves_of(const Puzzle& puzzle, const Search& search, const Reached& state) {
  std::vector<MoveView> moves;
  for (int number = 0; number < std::ssize(puzzle.ways()); ++number) {
    MoveView& move = moves.emplace_back(try_move(puzzle, state, number));
    if (!move.next) continue;
    move.next->layer = search.layer_of(*puzzle.move(state.key, number)).value_or(state.layer + 1);
    move.is_new = move.next->layer > state.layer;
  }
  return moves;
}

std::optional<Turn> turn_at(const Puzzle& puzzle, const Queue& queue, std::uint32_t position) {
  if (position >= queue.popped()) return std::nullopt;
  const Reached state = queue.state_at(position);
  // Parents never decrease along the queue, so this state's children are found by bisection.
  const auto earlier = std::views::iota(queue.starts(), queue.pushed());
  const auto first_child = std::ranges::partition_point(
      earlier, [&](std::uint32_t at) { return queue.parent_of(at) < position; });
  Turn turn{view_of(puzzle, state),
            static_cast<std::uint32_t>(queue.starts() + (first_child - earlier.begin()))};

  std::uint32_t pushed = turn.pushed_before;
  for (int number = 0; number < std::ssize(puzzle.ways()); ++number) {
    MoveView& move = turn.moves.emplace_back(try_move(puzzle, state, number));
    if (!move.next) continue;
    move.position = queue.position_of(*puzzle.move(state.key, number), 0);
    move.next->layer = queue.state_at(move.position).layer;
    move.is_new = move.position == pushed;
    if (move.is_new) ++pushed;
  }
  return turn;
}

}  // namespace statewave
