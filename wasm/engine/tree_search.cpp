#include "engine/tree_search.hpp"

#include <algorithm>
#include <utility>

#include "search/queue_search.hpp"

namespace statewave {

TreeSearch::TreeSearch(const Puzzle& puzzle, const std::vector<Key>& starts, LayerLog& log,
                       Budget& budget)
    : Method(log),
      puzzle_(puzzle),
      nodes_(budget),
      log_entries_(puzzle.board().grid.size(), 0, budget) {
  for (const Key& start : starts) meet({start, size()});
}

std::size_t TreeSearch::expand(std::size_t work) {
  const int rounds = log().layers();
  std::size_t done = 0;
  for (; done < work && status() == Status::running && log().layers() == rounds; ++done)
    take_turn();
  return done;
}

std::uint32_t TreeSearch::meet(const Node& met) {
  const std::uint32_t next = size();
  const std::uint32_t number = nodes_.intern(met.key);
  if (number == next) {
    nodes_[number] = met;
    log().tally(met.key.cell, log_entries_[met.key.cell]);
  }
  return number;
}

void TreeSearch::close_round() {
  if (size() > log().states()) log().close_layer(size());
}

void TreeSearch::end_with(std::optional<Route> route) {
  close_round();
  if (!route) {
    give_up();
    return;
  }
  route_ = std::move(*route);
  succeed();
}

Route TreeSearch::trace_back(std::uint32_t number) const {
  Route route;
  for (; nodes_[number].parent != number; number = nodes_[number].parent) {
    route.moves.push_back(nodes_[number].move);
  }
  std::ranges::reverse(route.moves);
  route.start = static_cast<int>(number);
  return route;
}

std::optional<int> TreeSearch::layer_of(const Key& key) const {
  const auto number = nodes_.find(key);
  if (!number || *number >= log().states()) return std::nullopt;
  return log().layer_at(*number);
}

std::optional<Route> TreeSearch::route_to(const Reached& state) const {
  const auto number = nodes_.find(state.key);
  if (!number || nodes_[*number].is_from_goal) return std::nullopt;
  return trace_back(*number);
}

std::vector<Key> TreeSearch::states_in(int layer, std::optional<std::uint32_t> cell,
                                       std::uint32_t skip, std::uint32_t limit) const {
  return page_of(log(), layer, cell, skip, limit, [&](std::uint32_t at) { return nodes_[at].key; });
}

std::vector<Key> TreeSearch::states_where(const ConfigurationTest& test) const {
  return keys_where(log(), test, [&](std::uint32_t at) { return nodes_[at].key; });
}

}  // namespace statewave
