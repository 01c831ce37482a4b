// What can be asked of a search that keeps its states in the order of its log, written once for
// every puzzle.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <ranges>
#include <vector>

#include "search/search.hpp"

namespace statewave {

// These two also serve the methods that are no OrderedSearch.
using KeyAt = std::function<Key(std::uint32_t position)>;
std::vector<Key> page_of(const LayerLog& log, int layer, std::optional<std::uint32_t> cell,
                         std::uint32_t skip, std::uint32_t limit, const KeyAt& key_at);
std::vector<Key> keys_where(const LayerLog& log, const ConfigurationTest& test,
                            const KeyAt& key_at);

class OrderedSearch : public Method, public Tree {
 public:
  using Method::Method;

  std::optional<int> layer_of(const Key& key) const final;
  Route route() const final;
  std::optional<Route> route_to(const Reached& state) const final;
  std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell, std::uint32_t skip,
                             std::uint32_t limit) const final;
  std::vector<Key> states_where(const ConfigurationTest& test) const final;

  const Tree* tree() const final { return this; }
  Reached state_at(std::uint32_t position) const final;

 protected:
  // Ends the search, at the goal in that position.
  void reach(std::uint32_t position) {
    goal_ = position;
    succeed();
  }

  // The route to the state in that position, which is in that layer.
  virtual Route trace_back(std::uint32_t position, int layer) const = 0;

  // That, for a list of nodes that opens with the starts, and a route of so many moves.
  static Route route_through(const auto& nodes, std::uint32_t position, int steps) {
    Route route{0, std::vector<int>(steps)};
    for (int& move : std::views::reverse(route.moves)) {
      move = nodes[position].move;
      position = nodes[position].parent;
    }
    route.start = static_cast<int>(position);
    return route;
  }

 private:
  std::uint32_t goal_ = 0;
};

}  // namespace statewave
