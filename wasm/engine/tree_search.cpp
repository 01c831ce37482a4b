#include "engine/tree_search.hpp"

#include <algorithm>
#include <utility>

#include "search/ordered_search.hpp"

namespace statewave {
namespace {

// A weighted search is a case's usual one, and so is worth up to 1 MB for its speed. Where a key is
// a cell alone, the log takes as much.
std::size_t indices_for(const Puzzle& puzzle) {
  constexpr int longest_short_key = 18;
  if (puzzle.layout().fields().empty()) return puzzle.board().grid.size();
  const int bits = puzzle.layout().bits();
  return puzzle.is_weighted() && bits <= longest_short_key ? std::size_t{1} << bits : 0;
}

}  // namespace

TreeSearch::TreeSearch(const Puzzle& puzzle, const std::vector<Key>& starts, LayerLog& log,
                       Budget& budget, bool logs_when_met)
    : Method(log),
      puzzle_(puzzle),
      budget_(budget),
      logs_when_met_(logs_when_met),
      nodes_(budget),
      by_index_(indices_for(puzzle), 0, budget),
      layout_(puzzle.layout()),
      log_entries_(puzzle.board().grid.size(), 0, budget) {
  for (const Key& start : starts) meet({start, pushed()});
  if (starts.empty()) give_up();
}

std::size_t TreeSearch::expand(std::size_t work) {
  const int rounds = log().layers();
  std::size_t done = 0;
  for (; done < work && status() == Status::running && log().layers() == rounds; ++done)
    take_turn();
  return done;
}

TreeSearch::Node TreeSearch::take(std::uint32_t position, int first_move) {
  budget_.require_room(puzzle_.space().bytes_held());
  ways_ = puzzle_.moves_from(nodes_[position].key);
  ++turns_;
  last_turn_ = {position, first_move, first_move};
  return nodes_[position];
}

std::optional<TreeSearch::Node> TreeSearch::try_move(int move) {
  last_turn_.end_move = move + 1;
  const Node& from = nodes_[last_turn_.position];
  const Move<Key> next = puzzle_.move(from.key, move, from.steps);
  if (!next) return std::nullopt;
  cost_of_move_ = next.cost();
  return Node{*next, last_turn_.position, move, next.cost() > 0, from.is_from_goal, from.steps + 1,
              turns_};
}

std::optional<std::uint32_t> TreeSearch::find(const Key& key) const {
  if (by_index_.empty()) return nodes_.find(key);
  // The key may come from outside, and not fit the layout.
  const std::uint32_t known = by_index_[layout_.index(key) % by_index_.size()];
  return known > 0 && same(nodes_[known - 1].key, key) ? std::optional(known - 1) : std::nullopt;
}

std::uint32_t TreeSearch::intern(const Key& key) {
  if (by_index_.empty()) return nodes_.intern(key);
  std::uint32_t& known = by_index_[layout_.index(key)];
  if (known == 0) {
    nodes_.append(key);
    known = pushed();
  }
  return known - 1;
}

std::uint32_t TreeSearch::meet(const Node& met) {
  const std::uint32_t fresh = pushed();
  const std::uint32_t position = intern(met.key);
  if (position == fresh) {
    nodes_[position] = met;
    if (logs_when_met_) tally(position);
  }
  return position;
}

void TreeSearch::tally(std::uint32_t position) {
  const std::uint32_t cell = nodes_[position].key.cell;
  log().tally(cell, log_entries_[cell]);
}

void TreeSearch::reroute(std::uint32_t position, const Node& met) {
  const std::uint32_t turn = nodes_[position].turn;
  nodes_[position] = met;
  nodes_[position].turn = turn;
}

void TreeSearch::close_round() {
  if (pushed() > log().states()) log().close_layer(pushed());
}

void TreeSearch::end_with(std::optional<Route> route) {
  close_round();
  conclude(std::move(route));
}

void TreeSearch::conclude(std::optional<Route> route) {
  if (!route) {
    give_up();
    return;
  }
  route_ = std::move(*route);
  succeed();
}

Route TreeSearch::trace_back(std::uint32_t position) const {
  Route route;
  for (; nodes_[position].parent != position; position = nodes_[position].parent) {
    route.moves.push_back(nodes_[position].move);
  }
  std::ranges::reverse(route.moves);
  route.start = static_cast<int>(position);
  return route;
}

Reached TreeSearch::state_at(std::uint32_t position) const {
  return {nodes_[position].key, nodes_[position].steps};
}

std::uint32_t TreeSearch::position_of(const Key& key, std::uint32_t /*from*/) const {
  return find(key).value_or(pushed());
}

std::optional<int> TreeSearch::layer_of(const Key& key) const {
  const auto position = find(key);
  if (!position || *position >= log().states()) return std::nullopt;
  return log().layer_at(*position);
}

std::optional<Route> TreeSearch::route_to(const Reached& state) const {
  const auto position = find(state.key);
  if (!position || nodes_[*position].is_from_goal) return std::nullopt;
  return trace_back(*position);
}

std::vector<Key> TreeSearch::states_in(int layer, std::optional<std::uint32_t> cell,
                                       std::uint32_t skip, std::uint32_t limit) const {
  return page_of(log(), layer, cell, skip, limit, [&](std::uint32_t at) { return nodes_[at].key; });
}

std::vector<Key> TreeSearch::states_where(const ConfigurationTest& test) const {
  return keys_where(log(), test, [&](std::uint32_t at) { return nodes_[at].key; });
}

}  // namespace statewave
