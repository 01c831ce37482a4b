// Breadth first from the starts and from the goals, a whole layer at a time and always on the side
// whose layer is smaller, until the two meet. A round is one such layer.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <ranges>
#include <utility>
#include <vector>

#include "engine/tree_search.hpp"

namespace statewave {

class BothEnds final : public TreeSearch {
 public:
  BothEnds(const Puzzle& searched, const std::vector<Key>& starts, LayerLog& log, Budget& budget)
      : TreeSearch(searched, starts, log, budget) {
    const std::uint32_t start_count = pushed();
    std::uint32_t start_on_goal = start_count;
    for (const Key& goal : puzzle().space().goals().value_or(std::vector<Key>())) {
      start_on_goal =
          std::min(start_on_goal, meet({.key = goal, .parent = pushed(), .is_from_goal = true}));
    }
    layers_ = {Layer{0, start_count}, Layer{start_count, pushed()}};
    if (start_on_goal < start_count) {
      end_with(trace_back(start_on_goal));
    } else {
      begin_round();
    }
  }

  std::vector<std::uint32_t> waiting(std::size_t /*ordered*/) const override {
    std::vector<std::uint32_t> positions;
    const auto add = [&](Layer layer) {
      for (std::uint32_t at = layer.next; at < layer.end; ++at) positions.push_back(at);
    };
    add(layers_[side_]);
    add({log().states(), pushed()});
    add(layers_[1 - side_]);
    return positions;
  }

 private:
  // The nodes of a side's last layer that are still to be expanded.
  struct Layer {
    std::uint32_t next = 0;
    std::uint32_t end = 0;

    std::uint32_t size() const { return end - next; }
  };

  void begin_round() {
    close_round();
    side_ = layers_[1].size() < layers_[0].size() ? 1 : 0;
    if (layers_[side_].size() == 0) end_with(std::nullopt);
  }

  // Both sides have whole layers, so the first meeting is on a shortest route.
  void take_turn() override {
    Layer& layer = layers_[side_];
    const std::uint32_t position = layer.next++;
    const Node from = take(position);
    for (int move = 0; move < ways(); ++move) {
      const auto next = try_move(move);
      if (!next) continue;
      const std::uint32_t met = meet(*next);
      if (node(met).is_from_goal == from.is_from_goal) continue;
      end_with(from.is_from_goal ? joined(met, position) : joined(position, met));
      return;
    }
    if (layer.size() > 0) return;
    layer = {log().states(), pushed()};
    begin_round();
  }

  // The way to the first node, and on through the second and its parents.
  Route joined(std::uint32_t near, std::uint32_t far) {
    Route route = trace_back(near);
    for (; near != far; near = std::exchange(far, node(far).parent)) {
      const auto leads_there = [&](int move) {
        const Move<Key> next = puzzle().move(node(near).key, move);
        return next && *next == node(far).key;
      };
      const auto moves = std::views::iota(0, puzzle().moves_from(node(near).key));
      route.moves.push_back(*std::ranges::find_if(moves, leads_there));
    }
    return route;
  }

  // From the starts, and from the goals.
  std::array<Layer, 2> layers_;
  int side_ = 0;
};

}  // namespace statewave
