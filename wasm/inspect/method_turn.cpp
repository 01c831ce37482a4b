#include "inspect/method_turn.hpp"

#include <algorithm>

#include "engine/tree_search.hpp"

namespace statewave {

std::optional<MethodTurn> last_turn_of(const Puzzle& puzzle, const Search& search,
                                       std::uint32_t most_shown) {
  const auto* method = dynamic_cast<const TreeSearch*>(search.method());
  if (method == nullptr || method->turns() == 0) return std::nullopt;
  const auto entrant = [&](std::uint32_t at) {
    return Entrant{view_of(puzzle, method->state_at(at)), at, method->estimate(method->key_at(at)),
                   method->node(at).is_from_goal};
  };
  const auto [position, first_move, end_move] = method->last_turn();
  const Reached taken = method->state_at(position);
  MethodTurn turn{method->turns(), entrant(position), method->pushed()};

  for (int number = first_move; number < std::min(end_move, first_move + most_moves_shown);
       ++number) {
    MoveView& move = turn.moves.emplace_back(try_move(puzzle, taken, number));
    if (!move.next) continue;
    move.position = method->position_of(*puzzle.move(taken.key, number), 0);
    // The budget ran out in the middle of the turn.
    if (move.position == method->pushed()) return std::nullopt;
    const TreeSearch::Node& next = method->node(move.position);
    move.next->layer = method->state_at(move.position).layer;
    move.is_new = move.position != position && next.parent == position && next.move == number;
    if (move.is_new && next.turn == turn.number) --turn.pushed_before;
  }

  const std::vector<std::uint32_t> waiting = method->waiting(most_shown);
  turn.waiting = waiting.size();
  for (std::uint32_t at = 0; at < turn.waiting; ++at) {
    if (at < most_shown) {
      turn.front.push_back(entrant(waiting[at]));
    } else if (turn.waiting - at <= most_shown / 2 && puzzle.is_weighted()) {
      turn.back.push_back(entrant(waiting[at]));
    }
  }
  return turn;
}

}  // namespace statewave
