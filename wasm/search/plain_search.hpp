// Breadth-first search as the textbook has it: pop a state, try up, right, down and left, push what
// is new. Nothing ever leaves the queue, so it is also the record of every layer and every route.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "core/rules.hpp"
#include "search/chunked_list.hpp"
#include "search/queue_search.hpp"
#include "search/visited_set.hpp"

namespace statewave {

template <StateSpace R, class Visited = VisitedSet>
class PlainSearch final : public QueueSearch {
  using State = typename R::State;

 public:
  // Any arguments after the budget are the visited set's.
  PlainSearch(R rules, const State& start, LayerLog& log, Budget& budget, const auto&... more)
      : QueueSearch(log),
        rules_(std::move(rules)),
        visited_(layout_of(rules_), budget, more...),
        queue_(budget),
        log_entries_(one_state_a_cell ? 0 : rules_.board().grid.size(), 0, budget) {
    visited_.insert(key_of(rules_, start));
    queue_.push_back({start, 0, 0});
    finish_layer();
  }

  std::size_t expand(std::size_t work) override {
    const std::uint32_t count = std::min<std::size_t>(work, log().states() - head_);
    for (const std::uint32_t end = head_ + count; head_ < end; ++head_) {
      const State state = queue_[head_].state;
      if constexpr (Visited::watches_pops) visited_.pop(key_of(rules_, state));
      // Spelled out, so that each move is compiled for its own direction.
      try_move(state, Direction::up);
      try_move(state, Direction::right);
      try_move(state, Direction::down);
      try_move(state, Direction::left);
    }
    if (head_ == log().states()) finish_layer();
    return count;
  }

  std::uint32_t pushed() const override { return queue_.size(); }
  std::uint32_t popped() const override { return head_; }
  std::uint32_t parent_of(std::uint32_t position) const override { return queue_[position].parent; }

  std::uint32_t position_of(const Key& key, std::uint32_t from) const override {
    const State wanted = state_of(rules_, key);
    while (from < queue_.size() && queue_[from].state != wanted) ++from;
    return from;
  }

 private:
  struct Node {
    State state;
    std::uint32_t parent : 30;
    std::uint32_t move : 2;
  };

  static constexpr bool one_state_a_cell =
      sizeof(State) == sizeof(Cell) && std::is_same_v<Visited, VisitedSet>;

  [[gnu::always_inline, gnu::flatten]] void try_move(const State& state, Direction direction) {
    const Move<State> next = rules_.move(state, direction);
    if (next && visited_.insert(key_of(rules_, *next))) {
      queue_.push_back({*next, head_, number_of(direction)});
    }
  }

  // What has been pushed and not popped is the new layer.
  void finish_layer() {
    const std::uint32_t end = queue_.size();
    if (head_ == end) {
      give_up();
      return;
    }
    std::optional<std::uint32_t> goal;
    for (std::uint32_t at = head_; at < end; ++at) {
      const State& state = queue_[at].state;
      if (rules_.is_goal(state) && !goal) goal = at;
      count_on(rules_.board().grid.index(state.cell));
    }
    log().close_layer(end);
    if (goal) reach(*goal);
  }

  void count_on(std::uint32_t cell) {
    if constexpr (one_state_a_cell) {
      log().add(cell, 1);
    } else {
      log().tally(cell, log_entries_[cell]);
    }
  }

  Key key_at(std::uint32_t position) const override {
    return key_of(rules_, queue_[position].state);
  }

  void trace_back(std::uint32_t position, Route& route) const override {
    for (auto letter = route.rbegin(); position != 0; position = queue_[position].parent) {
      *letter++ = route_letters[queue_[position].move];
    }
  }

  R rules_;
  Visited visited_;
  ChunkedList<Node> queue_;
  std::uint32_t head_ = 0;
  // For each cell, its latest entry in the log.
  FlatList<std::uint32_t> log_entries_;
};

}  // namespace statewave
