// What the methods other than breadth-first search share: a record of each state met, with the move
// that led to it. They run on keys, so each is compiled once for all puzzles.
// Their log has rounds in place of layers: a round holds the states that were first met in it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/puzzle.hpp"
#include "search/hash_table.hpp"
#include "search/search.hpp"

namespace statewave {

class TreeSearch : public Method {
 public:
  std::size_t expand(std::size_t work) final;

  std::optional<int> layer_of(const Key& key) const final;
  Route route() const final { return route_; }
  // The route by which the state was met, which may not be a shortest one.
  std::optional<Route> route_to(const Reached& state) const final;
  std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell, std::uint32_t skip,
                             std::uint32_t limit) const final;
  std::vector<Key> states_where(const ConfigurationTest& test) const final;

 protected:
  struct Node {
    Key key;
    // A root is its own parent.
    std::uint32_t parent = 0;
    int move = 0;
    int steps = 0;
    bool is_from_goal = false;
  };

  // The starts are the first nodes. A subclass's constructor closes their round.
  TreeSearch(const Puzzle& puzzle, const std::vector<Key>& starts, LayerLog& log, Budget& budget);

  // Expands one state, and may close the round or end the search.
  virtual void take_turn() = 0;

  const Puzzle& puzzle() const { return puzzle_; }
  int ways() const { return static_cast<int>(puzzle_.ways().size()); }
  std::uint32_t size() const { return nodes_.size(); }
  Node& node(std::uint32_t number) { return nodes_[number]; }

  // The number of the node's state, which is size() before the call if the state is new.
  std::uint32_t meet(const Node& met);
  void close_round();
  Route trace_back(std::uint32_t number) const;
  void end_with(std::optional<Route> route);

 private:
  const Puzzle& puzzle_;
  HashTable<Node> nodes_;
  // For each cell, its latest entry in the log.
  FlatList<std::uint32_t> log_entries_;
  Route route_;
};

}  // namespace statewave
