// Breadth first with no goal, for as many layers as are asked for: the states of the map. They come
// in the textbook loop's order, and any of them is found at once. Where moves have
// weights it keeps to the moves of the cheapest routes, which it has to find first.
#pragma once

#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <vector>

#include "engine/tree_search.hpp"

namespace statewave {

class Survey final : public TreeSearch {
 public:
  Survey(const Puzzle& searched, const std::vector<Key>& starts, LayerLog& log, Budget& budget)
      : TreeSearch(searched, starts, log, budget),
        cheapest_(searched.is_weighted() ? searched.search({.plain = true}, budget) : nullptr) {
    close_round();
  }

  std::vector<std::uint32_t> waiting(std::size_t /*ordered*/) const override {
    std::vector<std::uint32_t> positions;
    for (std::uint32_t at = turns(); at < pushed(); ++at) positions.push_back(at);
    return positions;
  }

 private:
  void take_turn() override {
    if (cheapest_ && cheapest_->status() == Status::running) {
      cheapest_->advance(1);
      return;
    }
    take(turns());
    for (int move = 0; move < ways(); ++move) {
      if (const auto next = try_move(move); next && is_kept(*next)) meet(*next);
    }
    if (turns() == pushed()) {
      // Part of a tree must not pass for the whole.
      if (cheapest_ && cheapest_->status() == Status::out_of_memory) throw std::bad_alloc();
      end_with(std::nullopt);
    } else if (turns() == log().states()) {
      close_round();
    }
  }

  bool is_kept(const Node& met) const {
    if (!cheapest_) return true;
    const Tree* tree = cheapest_->tree();
    const std::uint32_t place = tree != nullptr ? tree->position_of(met.key, 0) : UINT32_MAX;
    return place < cheapest_->states_reached() && tree->move_to(place) == met.move &&
           tree->key_at(tree->parent_of(place)) == key_at(met.parent);
  }

  std::unique_ptr<Search> cheapest_;
};

}  // namespace statewave
