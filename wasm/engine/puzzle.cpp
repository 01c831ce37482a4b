#include "engine/puzzle.hpp"

#include <algorithm>
#include <utility>

namespace statewave {

Puzzle::Puzzle(const Problem& problem, const Board& board, Mistake mistake, const Slip& slip)
    : problem_(problem),
      mistake_(std::move(mistake)),
      slip_(slip),
      space_(slip.misread != nullptr ? problem.make(problem, slip.misread(problem, board))
                                     : problem.make(problem, board)),
      starts_(space_->starts()),
      given_(problem.stage != nullptr ? std::optional(board) : std::nullopt),
      deadlines_(space_->deadlines()),
      is_amended_(is_timed() || slip.most_steps || slip.move != nullptr) {}

bool Puzzle::starts_on_goal() const {
  return std::ranges::any_of(starts_, [&](const Key& start) { return is_goal(start); });
}

bool Puzzle::is_goal(const Key& state) const {
  return slip_.is_goal != nullptr ? slip_.is_goal(*space_, state) : space_->is_goal(state);
}

NamedWay Puzzle::way(const Key& state, int number) const {
  if (ways().empty()) return {Way{0, "to"}, number, space_->title_of(state, number)};
  return {ways()[number], number};
}

Move<Key> Puzzle::amended_move(const Key& state, int number, int made) const {
  const int most = slip_.most_steps.value_or(problem_.judge.most_steps);
  if (most > 0 && made >= most) return Refusal{"past-limit", cell_of(state), most};
  const Move<Key> next =
      slip_.move != nullptr ? slip_.move(*space_, state, number) : space_->move(state, number);
  return next && !deadlines_.empty() ? in_time(next, made + 1) : next;
}

Move<Key> Puzzle::in_time(const Move<Key>& next, int steps) const {
  const int right = deadlines_[next->cell];
  const int deadline = slip_.deadline != nullptr ? slip_.deadline(right) : right;
  return steps < deadline ? next : Refusal{"past-deadline", cell_of(*next), deadline};
}

int Puzzle::estimate(const Key& state) const {
  const int times = mistake_.kind == MistakeKind::overshoot ? 3 : 1;
  return times * space_->estimate(state).value_or(0);
}

void Puzzle::walk(const Route& route,
                  const std::function<void(const Key&, std::int64_t)>& visit) const {
  if (route.start < 0 || route.start >= std::ssize(starts_)) return;
  const auto common_ways = static_cast<int>(ways().size());
  Key state = starts_[route.start];
  std::int64_t cost = 0;
  visit(state, cost);
  for (int made = 0; const int number : route.moves) {
    if (number < 0 || number >= (common_ways > 0 ? common_ways : moves_from(state))) return;
    const Move<Key> next = move(state, number, made++);
    if (!next) return;
    state = *next;
    cost += next.cost();
    visit(state, cost);
  }
}

std::vector<Key> Puzzle::follow(const Route& route) const {
  std::vector<Key> states;
  states.reserve(route.moves.size() + 1);
  walk(route, [&](const Key& state, std::int64_t /*cost*/) { states.push_back(state); });
  return states;
}

std::int64_t Puzzle::cost_of(const Route& route) const {
  std::int64_t whole = 0;
  walk(route, [&](const Key& /*state*/, std::int64_t cost) { whole = cost; });
  return whole;
}

std::string Puzzle::answer(const Outcome& outcome) const {
  if (slip_.misreport != nullptr) return problem_.answer(*this, slip_.misreport(outcome));
  return problem_.answer(*this, outcome);
}

}  // namespace statewave
