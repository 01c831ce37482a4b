// Breadth-first search as the textbook has it: pop a state, try each move, push what is new.
// Nothing ever leaves the queue, so it is also the record of every layer and every route.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/space.hpp"
#include "search/chunked_list.hpp"
#include "search/ordered_search.hpp"
#include "search/visited_set.hpp"

namespace statewave {

// `Held` is the rules, or a reference to rules that outlive the search.
template <class Held, class Visited = VisitedSet, Space R = std::remove_cvref_t<Held>>
class PlainSearch final : public OrderedSearch {
  using State = typename R::State;

 public:
  // Any arguments after the budget are the visited set's.
  [[gnu::cold]] PlainSearch(Held rules, const std::vector<State>& starts, LayerLog& log,
                            Budget& budget, const auto&... more)
      : OrderedSearch(log),
        rules_(std::forward<Held>(rules)),
        visited_(layout_of(rules_), budget, more...),
        queue_(budget),
        log_entries_(one_state_a_cell ? 0 : grid_of(rules_).size(), 0, budget) {
    for (const State& start : starts) {
      visited_.insert(key_of(rules_, start));
      push({start, queue_.size(), 0});
    }
    finish_layer();
  }

  std::size_t expand(std::size_t work) override {
    std::size_t done = 0;
    for (; done < work && status() == Status::running; ++done) {
      const State state = queue_[head_].state;
      if constexpr (Visited::watches_pops) visited_.pop(key_of(rules_, state));
      try_moves(state);
      if (++head_ == layer_end_) finish_layer();
    }
    return done;
  }

  std::uint32_t pushed() const override { return queue_.size(); }
  std::optional<Queue> queue() const override { return Queue{*this, log().count(0), head_}; }
  std::uint32_t parent_of(std::uint32_t position) const override { return queue_[position].parent; }

  Key key_at(std::uint32_t position) const override {
    return key_of(rules_, queue_[position].state);
  }

  int move_to(std::uint32_t position) const override { return queue_[position].move; }

  std::uint32_t position_of(const Key& key, std::uint32_t from) const override {
    const State wanted = state_of(rules_, key);
    while (from < queue_.size() && queue_[from].state != wanted) ++from;
    return from;
  }

 private:
  // A table of moves that is the same for every case has its length in its type.
  using Table = std::remove_cvref_t<decltype(std::declval<const R&>().ways())>;
  static constexpr std::size_t fixed_ways =
      decltype(std::span(std::declval<const Table&>()))::extent;

  // On a board, a move's number and its parent's position share a word. No heap holds 2^28 nodes.
  static constexpr bool has_few_ways =
      OnBoard<R> && (fixed_ways <= 16 || requires { R::has_few_ways; });
  struct Node {
    State state;
    std::uint32_t parent : has_few_ways ? 28 : 32;
    std::uint32_t move : has_few_ways ? 4 : 32;
  };

  static constexpr bool one_state_a_cell = StateIsCell<R> && std::is_same_v<Visited, VisitedSet>;

  std::size_t moves_from(const State& state) const {
    if constexpr (requires { rules_.moves_from(state); }) return rules_.moves_from(state);
    return rules_.ways().size();
  }

  // Rules with deadlines are also told how many moves have been made.
  [[gnu::always_inline, gnu::flatten]] Move<State> move(const State& state, int number) const {
    if constexpr (requires { rules_.move(state, number, 0); }) {
      return rules_.move(state, number, log().layers() - 1);
    } else {
      return rules_.move(state, number);
    }
  }

  [[gnu::always_inline]] void try_moves(const State& state) {
    if constexpr (requires { rules_.each_new_move(state, visited_, nullptr); }) {
      rules_.each_new_move(state, visited_, [&](std::uint32_t number, const Move<State>& next) {
        offer(number, next);
      });
    } else if constexpr (fixed_ways == std::dynamic_extent) {
      const std::size_t ways = moves_from(state);
      for (std::uint32_t number = 0; number < ways; ++number) offer(number, move(state, number));
    } else {
      try_each(state, std::make_integer_sequence<std::uint32_t, fixed_ways>());
    }
  }

  // Spelled out, so that each move is compiled for its own number.
  template <std::uint32_t... numbers>
  [[gnu::always_inline]] void try_each(const State& state,
                                       std::integer_sequence<std::uint32_t, numbers...> /*all*/) {
    (offer(numbers, move(state, numbers)), ...);
  }

  [[gnu::always_inline]] void offer(std::uint32_t number, const Move<State>& next) {
    if (next && visit(*next)) push({*next, head_, number});
  }

  // Whether the state is new.
  [[gnu::always_inline, gnu::flatten]] bool visit(const State& state) {
    if constexpr (one_state_a_cell) {
      return visited_.insert_index(place_of(rules_, state));
    } else {
      return visited_.insert(key_of(rules_, state));
    }
  }

  [[gnu::always_inline, gnu::flatten]] void push(const Node& node) {
    if (rules_.is_goal(node.state) && !goal_) goal_ = queue_.size();
    queue_.push_back(node);
    const std::uint32_t cell = place_of(rules_, node.state);
    if constexpr (one_state_a_cell) {
      log().add_single(cell);
    } else {
      log().tally(cell, log_entries_[cell]);
    }
  }

  // What has been pushed and not popped is the new layer.
  [[gnu::always_inline]] void finish_layer() {
    layer_end_ = queue_.size();
    if (head_ == layer_end_) {
      give_up();
      return;
    }
    log().close_layer(layer_end_);
    if (goal_) reach(*goal_);
  }

  Route trace_back(std::uint32_t position, int layer) const override {
    return route_through(queue_, position, layer);
  }

  Held rules_;
  Visited visited_;
  ChunkedList<Node> queue_;
  std::uint32_t head_ = 0;
  std::uint32_t layer_end_ = 0;
  std::optional<std::uint32_t> goal_;
  // For each cell, its latest entry in the log.
  FlatList<std::uint32_t> log_entries_;
};

}  // namespace statewave
