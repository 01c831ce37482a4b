// Depth first: take the first move that leads somewhere new, and step back where none does. It
// finds a route wherever there is one, but seldom a shortest. A round is a dive, up to its dead
// end.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/tree_search.hpp"

namespace statewave {

class DepthFirst final : public TreeSearch {
 public:
  DepthFirst(const Puzzle& searched, const std::vector<Key>& starts, LayerLog& log, Budget& budget)
      : TreeSearch(searched, starts, log, budget), starts_(pushed()) {
    close_round();
  }

  std::vector<std::uint32_t> waiting(std::size_t /*ordered*/) const override {
    std::vector<std::uint32_t> stack{at_};
    while (parent_of(stack.back()) != stack.back()) stack.push_back(parent_of(stack.back()));
    for (std::uint32_t start = stack.back() + 1; start < starts_; ++start) stack.push_back(start);
    if (status() == Status::impossible) stack.clear();
    return stack;
  }

 private:
  // The parents are the stack: a node's own move says where its parent had got to.
  void take_turn() override {
    const Node here = take(at_, first_untried_);
    if (puzzle().is_goal(here.key)) {
      end_with(trace_back(at_));
      return;
    }
    for (int move = first_untried_; move < ways(); ++move) {
      const auto next = try_move(move);
      const std::uint32_t fresh = pushed();
      if (!next || meet(*next) != fresh) continue;
      go_to(fresh, 0);
      return;
    }
    close_round();
    if (here.parent != at_) {
      go_to(here.parent, here.move + 1);
    } else if (at_ + 1 < starts_) {
      go_to(at_ + 1, 0);
    } else {
      end_with(std::nullopt);
    }
  }

  void go_to(std::uint32_t number, int first_untried) {
    at_ = number;
    first_untried_ = first_untried;
  }

  std::uint32_t starts_;
  std::uint32_t at_ = 0;
  int first_untried_ = 0;
};

}  // namespace statewave
