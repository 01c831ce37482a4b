// A*: always expand a state whose steps so far plus its estimate are least. If the estimate never
// overshoots, the first goal to be popped has a shortest route. A round is the work at one total.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/tree_search.hpp"

namespace statewave {

class AStar final : public TreeSearch {
 public:
  AStar(const Puzzle& searched, const std::vector<Key>& starts, LayerLog& log, Budget& budget)
      : TreeSearch(searched, starts, log, budget), heap_(budget) {
    for (std::uint32_t start = 0; start < pushed(); ++start) push(start);
    close_round();
  }

  std::optional<int> estimate(const Key& state) const override { return puzzle().estimate(state); }

  std::vector<std::uint32_t> waiting(std::size_t ordered) const override {
    std::vector<Entry> entries(heap_.begin(), heap_.end());
    std::erase_if(entries, [&](const Entry& entry) { return is_stale(entry); });
    return by_priority(std::move(entries), ordered);
  }

 private:
  // Among equal totals the state nearest the goal goes first, and then the one met first.
  struct Entry {
    int total = 0;
    int estimate = 0;
    std::uint32_t position = 0;

    auto operator<=>(const Entry&) const = default;
  };

  void take_turn() override {
    const Entry popped = pop();
    if (puzzle().is_goal(take(popped.position).key)) {
      end_with(trace_back(popped.position));
      return;
    }
    for (int move = 0; move < ways(); ++move) {
      if (const auto next = try_move(move)) relax(*next);
    }
    while (!heap_.empty() && is_stale(heap_[0])) pop();
    if (heap_.empty()) {
      end_with(std::nullopt);
    } else if (heap_[0].total > popped.total) {
      close_round();
    }
  }

  void relax(const Node& met) {
    const std::uint32_t fresh = pushed();
    const std::uint32_t position = meet(met);
    if (position != fresh && met.steps >= node(position).steps) return;
    reroute(position, met);
    push(position);
  }

  // Whether its state has since been pushed again, with a shorter route.
  bool is_stale(const Entry& entry) const {
    return node(entry.position).steps + entry.estimate < entry.total;
  }

  void push(std::uint32_t position) {
    const int to_go = puzzle().estimate(node(position).key);
    heap_.push_back({node(position).steps + to_go, to_go, position});
    std::ranges::push_heap(heap_, std::greater());
  }

  Entry pop() {
    std::ranges::pop_heap(std::span(heap_), std::greater());
    return heap_.pop_back();
  }

  FlatList<Entry> heap_;
};

}  // namespace statewave
