// A*: always expand a state whose steps so far plus its estimate are least. The first goal to be
// popped has a shortest route. A round is the work at one such total.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "engine/tree_search.hpp"

namespace statewave {

class AStar final : public TreeSearch {
 public:
  AStar(const Puzzle& searched, const std::vector<Key>& starts, LayerLog& log, Budget& budget)
      : TreeSearch(searched, starts, log, budget), heap_(budget) {
    for (std::uint32_t start = 0; start < size(); ++start) push(start);
    close_round();
  }

 private:
  // Among equal totals the state nearest the goal goes first, and then the one met first.
  struct Entry {
    int total = 0;
    int estimate = 0;
    std::uint32_t number = 0;

    auto operator<=>(const Entry&) const = default;
  };

  void take_turn() override {
    if (heap_.empty()) {
      end_with(std::nullopt);
      return;
    }
    if (heap_[0].total > total_) {
      total_ = heap_[0].total;
      close_round();
      return;
    }
    const Entry popped = pop();
    const Node from = node(popped.number);
    // It has since been pushed again, with a shorter route.
    if (from.steps + popped.estimate < popped.total) return;
    if (puzzle().is_goal(from.key)) {
      end_with(trace_back(popped.number));
      return;
    }
    for (int move = 0; move < ways(); ++move) {
      if (const Move<Key> next = puzzle().move(from.key, move)) {
        relax({*next, popped.number, move, from.steps + 1});
      }
    }
  }

  void relax(const Node& met) {
    const std::uint32_t fresh = size();
    const std::uint32_t number = meet(met);
    if (number != fresh && met.steps >= node(number).steps) return;
    node(number) = met;
    push(number);
  }

  void push(std::uint32_t number) {
    const int estimate = puzzle().space().estimate(node(number).key).value_or(0);
    heap_.push_back({node(number).steps + estimate, estimate, number});
    std::ranges::push_heap(heap_, std::greater());
  }

  Entry pop() {
    const Entry least = heap_[0];
    std::ranges::pop_heap(heap_, std::greater());
    heap_.resize_for_overwrite(heap_.size() - 1);
    return least;
  }

  FlatList<Entry> heap_;
  int total_ = 0;
};

}  // namespace statewave
