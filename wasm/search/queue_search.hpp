// What can be asked of a search that keeps its whole queue, written once for every puzzle.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "search/search.hpp"

namespace statewave {

// These two serve any search that holds its states in the order of its log.
using KeyAt = std::function<Key(std::uint32_t position)>;
std::vector<Key> page_of(const LayerLog& log, int layer, std::optional<std::uint32_t> cell,
                         std::uint32_t skip, std::uint32_t limit, const KeyAt& key_at);
std::vector<Key> keys_where(const LayerLog& log, const ConfigurationTest& test,
                            const KeyAt& key_at);

class QueueSearch : public Method, public Queue {
 public:
  using Method::Method;

  std::optional<int> layer_of(const Key& key) const final;
  Route route() const final;
  std::optional<Route> route_to(const Reached& state) const final;
  std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell, std::uint32_t skip,
                             std::uint32_t limit) const final;
  std::vector<Key> states_where(const ConfigurationTest& test) const final;

  const Queue* queue() const final { return this; }
  std::uint32_t starts() const final { return log().count(0); }
  Reached state_at(std::uint32_t position) const final;

 protected:
  // Ends the search, at the goal in that position.
  void reach(std::uint32_t position) {
    goal_ = position;
    succeed();
  }

  // The route to the state in that position, which is so many moves long.
  virtual Route trace_back(std::uint32_t position, int steps) const = 0;

 private:
  std::uint32_t goal_ = 0;
};

}  // namespace statewave
