// Breadth-first search as the textbook has it: pop a state, try up, right, down and left, push what
// is new. Nothing ever leaves the queue, so it is also the record of every layer and every route.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "core/rules.hpp"
#include "search/search.hpp"
#include "search/visited_set.hpp"

namespace statewave {

template <StateSpace R, class Visited = VisitedSet>
class PlainSearch final : public Method, public Queue {
  using State = typename R::State;

 public:
  // Any arguments after the budget are the visited set's.
  PlainSearch(R rules, const State& start, LayerLog& log, Budget& budget, const auto&... more)
      : rules_(std::move(rules)),
        log_(log),
        visited_(layout_of(rules_), budget, more...),
        queue_(&budget),
        layer_ends_(&budget),
        tally_(rules_.board().grid.size(), &budget),
        tallied_cells_(&budget) {
    visited_.insert(key_of(rules_, start));
    push(start);
    finish_layer();
  }

  std::size_t expand(std::size_t work) override {
    const std::size_t count = std::min<std::size_t>(work, layer_ends_.back() - head_);
    for (const std::size_t end = head_ + count; head_ < end; ++head_) {
      const State state = queue_[head_].state;
      if constexpr (Visited::watches_pops) visited_.pop(key_of(rules_, state));
      for (const Direction direction : directions) {
        const Move<State> next = rules_.move(state, direction);
        if (next && visited_.insert(key_of(rules_, *next))) push(*next);
      }
    }
    if (head_ == layer_ends_.back() && !exhausted()) finish_layer();
    return count;
  }

  bool exhausted() const override { return head_ == queue_.size(); }

  std::optional<Key> goal() const override {
    if (!goal_ || *goal_ >= layer_ends_.back()) return std::nullopt;
    return key_of(rules_, queue_[*goal_].state);
  }

  std::optional<int> layer_of(const Key& key) const override {
    const int layer = layer_at(position_of(key, 0));
    return layer < log_.layers() ? std::optional(layer) : std::nullopt;
  }

  Route route_to(const Reached& state) const override {
    Route route;
    for (auto at = position_of(state.key, begin_of(state.layer)); at != 0; at = queue_[at].parent) {
      route += letter_of(move_into(queue_[at]));
    }
    std::ranges::reverse(route);
    return route;
  }

  std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell, std::uint32_t skip,
                             std::uint32_t limit) const override {
    std::vector<Key> keys;
    for (auto at = begin_of(layer); at < layer_ends_[layer] && keys.size() < limit; ++at) {
      const Key key = key_of(rules_, queue_[at].state);
      if (cell && key.cell != *cell) continue;
      if (skip > 0) {
        --skip;
      } else {
        keys.push_back(key);
      }
    }
    return keys;
  }

  std::vector<Key> states_where(const ConfigurationTest& test) const override {
    std::vector<Key> keys;
    for (std::uint32_t at = 0; at < layer_ends_.back(); ++at) {
      const Key key = key_of(rules_, queue_[at].state);
      if (test(key.configuration)) keys.push_back(key);
    }
    return keys;
  }

  const Queue* queue() const override { return this; }
  std::uint32_t pushed() const override { return static_cast<std::uint32_t>(queue_.size()); }
  std::uint32_t popped() const override { return head_; }
  std::uint32_t parent_of(std::uint32_t position) const override { return queue_[position].parent; }

  Reached state_at(std::uint32_t position) const override {
    return {key_of(rules_, queue_[position].state), layer_at(position)};
  }

  std::uint32_t position_of(const Key& key, std::uint32_t from) const override {
    const State wanted = state_of(rules_, key);
    const auto found = std::ranges::find(queue_.begin() + from, queue_.end(), wanted, &Node::state);
    return static_cast<std::uint32_t>(found - queue_.begin());
  }

 private:
  struct Node {
    State state;
    std::uint32_t parent;
  };

  void push(const State& state) {
    if (!goal_ && rules_.is_goal(state)) goal_ = static_cast<std::uint32_t>(queue_.size());
    queue_.push_back({state, head_});
    const int cell = rules_.board().grid.index(state.cell);
    if (tally_[cell]++ == 0) tallied_cells_.push_back(cell);
  }

  void finish_layer() {
    for (const std::uint32_t cell : tallied_cells_)
      log_.add({cell, std::exchange(tally_[cell], 0)});
    tallied_cells_.clear();
    layer_ends_.push_back(static_cast<std::uint32_t>(queue_.size()));
    log_.close_layer();
  }

  std::uint32_t begin_of(int layer) const { return layer == 0 ? 0 : layer_ends_[layer - 1]; }

  int layer_at(std::uint32_t position) const {
    return static_cast<int>(std::ranges::upper_bound(layer_ends_, position) - layer_ends_.begin());
  }

  Direction move_into(const Node& node) const {
    return *std::ranges::find_if(directions, [&](Direction direction) {
      const Move<State> next = rules_.move(queue_[node.parent].state, direction);
      return next && *next == node.state;
    });
  }

  R rules_;
  LayerLog& log_;
  Visited visited_;
  // A deque grows by blocks, so it never needs its old size again to copy into.
  std::pmr::deque<Node> queue_;
  std::uint32_t head_ = 0;
  std::pmr::vector<std::uint32_t> layer_ends_;
  std::optional<std::uint32_t> goal_;
  // The states on each cell in the layer being built, and the cells where that is not zero.
  std::pmr::vector<std::uint32_t> tally_;
  std::pmr::vector<std::uint32_t> tallied_cells_;
};

}  // namespace statewave
