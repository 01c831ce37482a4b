#include "search/ordered_search.hpp"

namespace statewave {

std::vector<Key> page_of(const LayerLog& log, int layer, std::optional<std::uint32_t> cell,
                         std::uint32_t skip, std::uint32_t limit, const KeyAt& key_at) {
  std::vector<Key> keys;
  const std::uint32_t end = log.states_before(layer + 1);
  for (auto at = log.states_before(layer); at < end && keys.size() < limit; ++at) {
    const Key key = key_at(at);
    if (cell && key.cell != *cell) continue;
    if (skip > 0) {
      --skip;
    } else {
      keys.push_back(key);
    }
  }
  return keys;
}

std::vector<Key> keys_where(const LayerLog& log, const ConfigurationTest& test,
                            const KeyAt& key_at) {
  std::vector<Key> keys;
  for (std::uint32_t at = 0; at < log.states(); ++at) {
    const Key key = key_at(at);
    if (test(key.configuration)) keys.push_back(key);
  }
  return keys;
}

std::optional<int> OrderedSearch::layer_of(const Key& key) const {
  const int layer = log().layer_at(position_of(key, 0));
  return layer < log().layers() ? std::optional(layer) : std::nullopt;
}

Route OrderedSearch::route() const { return trace_back(goal_, log().layers() - 1); }

std::optional<Route> OrderedSearch::route_to(const Reached& state) const {
  return trace_back(position_of(state.key, log().states_before(state.layer)), state.layer);
}

std::vector<Key> OrderedSearch::states_in(int layer, std::optional<std::uint32_t> cell,
                                          std::uint32_t skip, std::uint32_t limit) const {
  return page_of(log(), layer, cell, skip, limit, [&](std::uint32_t at) { return key_at(at); });
}

std::vector<Key> OrderedSearch::states_where(const ConfigurationTest& test) const {
  return keys_where(log(), test, [&](std::uint32_t at) { return key_at(at); });
}

Reached OrderedSearch::state_at(std::uint32_t position) const {
  return {key_at(position), log().layer_at(position)};
}

}  // namespace statewave
