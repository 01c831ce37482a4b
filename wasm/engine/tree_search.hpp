// What the methods other than breadth-first search share: a record of each state met, with the move
// that led to it. They run on keys, so each is compiled once for all puzzles.
// Their log has rounds in place of layers: a round holds the states that were first met in it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <vector>

#include "engine/puzzle.hpp"
#include "search/hash_table.hpp"
#include "search/search.hpp"

namespace statewave {

class TreeSearch : public Method, public Tree {
 public:
  struct Node {
    Key key;
    // A root is its own parent.
    std::uint32_t parent = 0;
    int move : 30 = 0;
    bool is_costly : 1 = false;
    bool is_from_goal : 1 = false;
    int steps = 0;
    // The turn in which it was first met, from 1. A root is there before any.
    std::uint32_t turn = 0;
  };

  // One turn of a method's loop: it takes a state, and tries a run of its moves.
  struct Turn {
    std::uint32_t position = 0;
    int first_move = 0;
    int end_move = 0;
  };

  std::size_t expand(std::size_t work) final;
  std::optional<int> layer_of(const Key& key) const override;
  Route route() const final { return route_; }
  // The route by which the state was met, which may not be a shortest one.
  std::optional<Route> route_to(const Reached& state) const final;
  std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell, std::uint32_t skip,
                             std::uint32_t limit) const override;
  std::vector<Key> states_where(const ConfigurationTest& test) const override;
  const Tree* tree() const override { return this; }

  std::uint32_t pushed() const final { return nodes_.size(); }
  // Its layer here is its steps from its root.
  Reached state_at(std::uint32_t position) const override;
  Key key_at(std::uint32_t position) const final { return nodes_[position].key; }
  std::uint32_t parent_of(std::uint32_t position) const final { return nodes_[position].parent; }
  int move_to(std::uint32_t position) const final { return nodes_[position].move; }
  std::uint32_t position_of(const Key& key, std::uint32_t from) const final;

  const Node& node(std::uint32_t position) const { return nodes_[position]; }
  std::uint32_t turns() const { return turns_; }
  const Turn& last_turn() const { return last_turn_; }
  // The states that wait for a turn, the next one first. Only so many at each end need be in order.
  virtual std::vector<std::uint32_t> waiting(std::size_t ordered) const = 0;
  // What the method thinks is still to go from a state, if it thinks of that.
  virtual std::optional<int> estimate(const Key& /*state*/) const { return std::nullopt; }

 protected:
  // The starts are the first nodes. A subclass's constructor closes their round.
  TreeSearch(const Puzzle& puzzle, const std::vector<Key>& starts, LayerLog& log, Budget& budget,
             bool logs_when_met = true);

  // waiting(), for a priority queue's entries.
  template <class Entry>
  [[gnu::cold]] static std::vector<std::uint32_t> by_priority(std::vector<Entry> entries,
                                                              std::size_t ordered) {
    const auto front = entries.begin() + std::min(ordered, entries.size());
    std::partial_sort(entries.begin(), front, entries.end());
    const auto back = entries.rbegin() + std::min<std::size_t>(ordered, entries.end() - front);
    std::partial_sort(entries.rbegin(), back, std::make_reverse_iterator(front), std::greater());
    std::vector<std::uint32_t> positions(entries.size());
    std::ranges::transform(entries, positions.begin(), &Entry::position);
    return positions;
  }

  // Expands one state, and may close the round or end the search.
  virtual void take_turn() = 0;

  const Puzzle& puzzle() const { return puzzle_; }
  // Of the state whose turn it is.
  int ways() const { return ways_; }
  // What the last move that was tried costs.
  int cost_of_move() const { return cost_of_move_; }
  // Counts a state in the log's open layer.
  void tally(std::uint32_t position);

  // Begins a turn with the state in that position.
  Node take(std::uint32_t position, int first_move = 0);
  // Where a move of that state leads, if anywhere.
  std::optional<Node> try_move(int move);
  // The position of the node's state, which is pushed() before the call if the state is new.
  std::uint32_t meet(const Node& met);
  // Gives a state that was met before this parent, move and steps.
  void reroute(std::uint32_t position, const Node& met);
  void close_round();
  Route trace_back(std::uint32_t position) const;
  void end_with(std::optional<Route> route);
  // The same, for a method that closes its own layers.
  void conclude(std::optional<Route> route);

 private:
  std::optional<std::uint32_t> find(const Key& key) const;
  std::uint32_t intern(const Key& key);

  const Puzzle& puzzle_;
  const Budget& budget_;
  bool logs_when_met_;
  int ways_ = 0;
  int cost_of_move_ = 0;
  HashTable<Node> nodes_;
  // In place of its hashing, where keys are short: for each possible key, its position plus 1.
  FlatList<std::uint32_t> by_index_;
  const KeyLayout& layout_;
  // For each cell, its latest entry in the log.
  FlatList<std::uint32_t> log_entries_;
  std::uint32_t turns_ = 0;
  Turn last_turn_;
  Route route_;
};

}  // namespace statewave
