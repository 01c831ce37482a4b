// Weighted search: always take the state with the cheapest route so far. A state is settled when it
// is popped, not when it is pushed, since a cheaper way to it may turn up while it waits. A layer
// is the states of one cost, in the order in which they are settled.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/tree_search.hpp"

namespace statewave {

class CheapestFirst final : public TreeSearch {
 public:
  CheapestFirst(const Puzzle& searched, const std::vector<Key>& starts, LayerLog& log,
                Budget& budget);

  std::optional<int> layer_of(const Key& key) const override;
  std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell, std::uint32_t skip,
                             std::uint32_t limit) const override;
  std::vector<Key> states_where(const ConfigurationTest& test) const override;
  const Tree* tree() const override { return &settled_; }
  Reached state_at(std::uint32_t position) const override {
    return {key_at(position), marks_[position].cost};
  }
  std::vector<std::uint32_t> waiting(std::size_t ordered) const override;

 private:
  static constexpr std::uint32_t unsettled = UINT32_MAX;

  struct Entry {
    int cost = 0;
    // Among equal costs, the least goes first.
    int rank = 0;
    std::uint32_t position = 0;

    auto operator<=>(const Entry&) const = default;
  };

  // What is known of each state met: its best entry, and its place among the settled.
  struct Mark {
    int cost = 0;
    int rank = 0;
    std::uint32_t place = unsettled;
  };

  class Settled final : public Tree {
   public:
    Settled(const CheapestFirst& search, Budget& budget) : search_(search), positions_(budget) {}

    void add(std::uint32_t position) { positions_.push_back(position); }
    std::uint32_t pushed() const override { return positions_.size(); }
    Reached state_at(std::uint32_t place) const override {
      return search_.state_at(positions_[place]);
    }
    Key key_at(std::uint32_t place) const override { return search_.key_at(positions_[place]); }
    int move_to(std::uint32_t place) const override { return search_.move_to(positions_[place]); }
    std::uint32_t parent_of(std::uint32_t place) const override {
      return search_.marks_[search_.parent_of(positions_[place])].place;
    }
    std::uint32_t position_of(const Key& key, std::uint32_t from) const override;

   private:
    const CheapestFirst& search_;
    FlatList<std::uint32_t> positions_;
  };

  void take_turn() override;
  void relax(const Node& met, int cost);
  void push(std::uint32_t position, int cost, bool is_free);
  bool is_empty() const { return free_.empty() && head_ == heap_.size(); }
  const Entry& least() const { return free_.empty() ? heap_[head_] : free_[free_.size() - 1]; }
  Entry pop();
  bool is_stale(const Entry& entry) const;
  bool comes_before(const Node& first, const Node& second) const;

  Weights weights_;
  // Entries that went to the very front, the least last.
  FlatList<Entry> free_;
  // The others. With costs of 0 and 1 they come in order, so this is a queue from `head_` on.
  FlatList<Entry> heap_;
  std::size_t head_ = 0;
  FlatList<Mark> marks_;
  Settled settled_;
  int pushes_ = 0;
  std::optional<std::uint32_t> goal_;
};

}  // namespace statewave
