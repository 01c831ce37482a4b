#include "engine/cheapest_first.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "search/ordered_search.hpp"

namespace statewave {

CheapestFirst::CheapestFirst(const Puzzle& searched, const std::vector<Key>& starts, LayerLog& log,
                             Budget& budget)
    : TreeSearch(searched, starts, log, budget, false),
      weights_(searched.weights_heeded()),
      free_(budget),
      heap_(budget),
      marks_(pushed(), {}, budget),
      settled_(*this, budget) {
  for (std::uint32_t start = 0; start < pushed(); ++start) push(start, 0, false);
}

void CheapestFirst::take_turn() {
  const Entry popped = pop();
  const Node here = take(popped.position);
  marks_[popped.position].place = settled_.pushed();
  settled_.add(popped.position);
  tally(popped.position);
  if (puzzle().is_goal(here.key)) {
    if (!goal_ || comes_before(here, node(*goal_))) goal_ = popped.position;
  } else {
    for (int move = 0; move < ways(); ++move) {
      if (const auto next = try_move(move)) relax(*next, popped.cost + cost_of_move());
    }
  }

  while (!is_empty() && is_stale(least())) pop();
  if (!is_empty() && least().cost == popped.cost) return;
  log().close_layer(settled_.pushed());
  if (goal_ || is_empty()) {
    conclude(goal_ ? std::optional(trace_back(*goal_)) : std::nullopt);
    return;
  }
  while (log().layers() < least().cost) log().close_layer(settled_.pushed());
}

void CheapestFirst::relax(const Node& met, int cost) {
  const std::uint32_t fresh = pushed();
  // The mark comes first, so that no state is left without one at the budget.
  if (marks_.size() == fresh) marks_.push_back({});
  const std::uint32_t position = meet(met);
  if (position != fresh) {
    const Mark& known = marks_[position];
    if (known.place != unsettled || puzzle().slip().settles_when_pushed) return;
    if (cost > known.cost || (cost == known.cost && !comes_before(met, node(position)))) return;
    const bool is_queued = cost == known.cost && met.steps == node(position).steps;
    reroute(position, met);
    if (is_queued) return;
  }
  push(position, cost, cost_of_move() == 0);
}

// With costs of 0 and 1 these ranks make a deque: a free move goes to the very front, and
// any other to the very back.
void CheapestFirst::push(std::uint32_t position, int cost, bool is_free) {
  ++pushes_;
  const int in_deque = is_free ? -pushes_ : pushes_;
  const int rank = weights_ == Weights::then_steps ? node(position).steps : in_deque;
  marks_[position] = {cost, rank};
  (rank < 0 ? free_ : heap_).push_back({cost, rank, position});
  if (rank >= 0 && weights_ != Weights::zero_one) std::ranges::push_heap(heap_, std::greater());
}

CheapestFirst::Entry CheapestFirst::pop() {
  const Entry entry = least();
  if (!free_.empty()) {
    free_.pop_back();
  } else if (weights_ == Weights::zero_one) {
    ++head_;
  } else {
    std::ranges::pop_heap(std::span(heap_), std::greater());
    heap_.pop_back();
  }
  return entry;
}

bool CheapestFirst::is_stale(const Entry& entry) const {
  const Mark& best = marks_[entry.position];
  return best.cost != entry.cost || best.rank != entry.rank;
}

// Of two routes of one cost, where steps count: the shorter, then the first by the numbers of its
// costly moves, and then by those of all its moves.
bool CheapestFirst::comes_before(const Node& first, const Node& second) const {
  if (weights_ != Weights::then_steps) return false;
  if (first.steps != second.steps) return first.steps < second.steps;
  // Since the two parted, last first.
  std::array<std::vector<int>, 2> costly;
  std::array ends{&first, &second};
  bool is_first_by_all = false;
  for (bool have_met = false; !have_met && ends[0]->steps > 0;) {
    for (const int side : {0, 1}) {
      const Node& end = *ends[side];
      if (end.is_costly) costly[side].push_back(end.move);
    }
    is_first_by_all = ends[0]->move < ends[1]->move;
    have_met = ends[0]->parent == ends[1]->parent;
    ends = {&node(ends[0]->parent), &node(ends[1]->parent)};
  }
  if (costly[0] == costly[1]) return is_first_by_all;
  return std::lexicographical_compare(costly[0].rbegin(), costly[0].rend(), costly[1].rbegin(),
                                      costly[1].rend());
}

std::uint32_t CheapestFirst::Settled::position_of(const Key& key, std::uint32_t /*from*/) const {
  const std::uint32_t position = search_.position_of(key, 0);
  return position < search_.marks_.size() ? std::min(search_.marks_[position].place, pushed())
                                          : pushed();
}

std::optional<int> CheapestFirst::layer_of(const Key& key) const {
  const std::uint32_t place = settled_.position_of(key, 0);
  return place < log().states() ? std::optional(settled_.state_at(place).layer) : std::nullopt;
}

std::vector<Key> CheapestFirst::states_in(int layer, std::optional<std::uint32_t> cell,
                                          std::uint32_t skip, std::uint32_t limit) const {
  return page_of(log(), layer, cell, skip, limit,
                 [&](std::uint32_t at) { return settled_.key_at(at); });
}

std::vector<Key> CheapestFirst::states_where(const ConfigurationTest& test) const {
  return keys_where(log(), test, [&](std::uint32_t at) { return settled_.key_at(at); });
}

std::vector<std::uint32_t> CheapestFirst::waiting(std::size_t ordered) const {
  std::vector<Entry> entries(heap_.size() - head_ + free_.size());
  std::ranges::copy(free_, std::copy(heap_.begin() + head_, heap_.end(), entries.begin()));
  std::erase_if(entries, [&](const Entry& entry) { return is_stale(entry); });
  return by_priority(std::move(entries), ordered);
}

}  // namespace statewave
