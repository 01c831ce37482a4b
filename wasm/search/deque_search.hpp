// Weighted search where a state is a cell and every move costs 0 or 1: a free move goes to the
// front of a deque, and any other to its back. It settles states in the very order of
// CheapestFirst, which serves all other weights and is several times slower.
#pragma once

#include <climits>
#include <cstdint>
#include <optional>

#include "core/space.hpp"
#include "search/chunked_list.hpp"
#include "search/ordered_search.hpp"

namespace statewave {

template <Space R>
  requires StateIsCell<R>
class DequeSearch final : public OrderedSearch {
  using State = typename R::State;

 public:
  // The rules must outlive it.
  [[gnu::cold]] DequeSearch(const R& rules, const State& start, LayerLog& log, Budget& budget)
      : OrderedSearch(log),
        rules_(rules),
        costs_(grid_of(rules_).size(), INT_MAX, budget),
        front_(budget),
        back_(budget),
        settled_(budget) {
    costs_[place_of(rules_, start)] = 0;
    front_.push_back({start, 0, 0});
  }

  [[gnu::flatten]] std::size_t expand(std::size_t work) override {
    std::size_t done = 0;
    for (; done < work && !front_.empty(); ++done) settle(front_.pop_back());
    if (front_.empty()) finish_layer();
    return done;
  }

  std::uint32_t pushed() const override { return settled_.size(); }
  Key key_at(std::uint32_t position) const override {
    return key_of(rules_, settled_[position].state);
  }
  int move_to(std::uint32_t position) const override { return settled_[position].move; }

  std::uint32_t parent_of(std::uint32_t position) const override {
    return settled_[position].parent;
  }

  std::uint32_t position_of(const Key& key, std::uint32_t /*from*/) const override {
    return key.cell < costs_.size() && costs_[key.cell] < 0 ? ~costs_[key.cell] : pushed();
  }

 private:
  struct Node {
    State state;
    std::uint32_t parent : 28;
    std::uint32_t move : 4;
  };
  static_assert(R::ways().size() <= 16);

  [[gnu::always_inline, gnu::flatten]] void settle(const Node node) {
    const int cost = log().layers();
    const std::uint32_t position = settled_.size();
    settled_.push_back(node);
    const std::uint32_t cell = place_of(rules_, node.state);
    costs_[cell] = ~static_cast<int>(position);
    log().add_single(cell);
    if (rules_.is_goal(node.state)) {
      goal_ = goal_.value_or(position);
      return;
    }
    const std::uint32_t ways = R::ways().size();
#pragma GCC unroll 4
    for (std::uint32_t number = 0; number < ways; ++number) {
      const Move<State> next = rules_.move(node.state, number);
      if (!next) continue;
      int& known = costs_[place_of(rules_, *next)];
      if (cost + next.cost() >= known) continue;
      known = cost + next.cost();
      (next.cost() == 0 ? front_ : back_).push_back({*next, position, number});
    }
  }

  // The back becomes the front, less those states to which a free move has been found since.
  void finish_layer() {
    log().close_layer(settled_.size());
    if (goal_) {
      reach(*goal_);
      return;
    }
    while (!back_.empty()) {
      const Node node = back_.pop_back();
      if (costs_[place_of(rules_, node.state)] == log().layers()) front_.push_back(node);
    }
    if (front_.empty()) give_up();
  }

  Route trace_back(std::uint32_t position, int /*cost*/) const override {
    int steps = 0;
    for (std::uint32_t at = position; at > 0; at = settled_[at].parent) ++steps;
    return route_through(settled_, position, steps);
  }

  const R& rules_;
  // For each cell, the least found so far. Once it is settled, the complement of its position,
  // which is less than any cost.
  FlatList<int> costs_;
  // The deque, as the states of this cost with the next one last, and those that cost one more.
  FlatList<Node> front_;
  FlatList<Node> back_;
  ChunkedList<Node> settled_;
  std::optional<std::uint32_t> goal_;
};

}  // namespace statewave
