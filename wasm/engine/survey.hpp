// Breadth first with no goal, for as many layers as are asked for: the states of the map. They come
// in the textbook loop's order, and any of them is found at once.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/tree_search.hpp"

namespace statewave {

class Survey final : public TreeSearch {
 public:
  Survey(const Puzzle& searched, const std::vector<Key>& starts, LayerLog& log, Budget& budget)
      : TreeSearch(searched, starts, log, budget) {
    close_round();
  }

  std::vector<std::uint32_t> waiting() const override {
    std::vector<std::uint32_t> positions;
    for (std::uint32_t at = turns(); at < pushed(); ++at) positions.push_back(at);
    return positions;
  }

 private:
  void take_turn() override {
    take(turns());
    for (int move = 0; move < ways(); ++move) {
      if (const auto next = try_move(move)) meet(*next);
    }
    if (turns() == pushed()) {
      end_with(std::nullopt);
    } else if (turns() == log().states()) {
      close_round();
    }
  }
};

}  // namespace statewave
