// Breadth-first search a configuration at a time. States that share a configuration differ only in
// their cell, so they are kept as one set of bits and moved together. The layers and the routes are
// exactly those of PlainSearch. No parents are kept: a route is found through the stored layers.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/space.hpp"
#include "search/bit_tally.hpp"
#include "search/funnel.hpp"
#include "search/search.hpp"
#include "search/stored_layer.hpp"
#include "search/wavefront.hpp"

namespace statewave {

// A puzzle opts in by specialising this with its moves in set-wise form.
template <class R>
class SetMoves {};

template <class R, class Moves = SetMoves<R>>
concept HasSetMoves =
    requires(Moves moves, const R& rules, typename R::State state, typename Moves::Cells cells,
             int colour, Wavefront<typename Moves::Cells, Moves::few_configurations>& front,
             void (*visit)(const Configuration&, const typename Moves::Cells&)) {
      Moves(rules);
      { rules.goal_cell() } -> std::same_as<Cell>;
      { moves.bit_of(state.cell) } -> std::same_as<int>;
      { moves.cell_at(0, colour) } -> std::same_as<Cell>;
      // Makes every move from some cells of the configuration with that number, by front.arrive().
      moves.move_all(0U, cells, colour, front);
      // The reverse: visits every configuration and cells that have a move to these.
      // States that cannot occur may be among them.
      moves.undo_all(Configuration{}, cells, colour, visit);
    };

template <Space R>
  requires HasSetMoves<R>
class SetwiseSearch final : public Method {
  using State = typename R::State;
  using Cells = typename SetMoves<R>::Cells;

 public:
  // The rules must outlive it.
  [[gnu::cold]] SetwiseSearch(const R& rules, const State& start, LayerLog& log, Budget& budget)
      : Method(log),
        rules_(rules),
        moves_(rules_),
        budget_(budget),
        front_(budget),
        frontier_(budget),
        layers_(&budget),
        start_(start) {
    front_.arrive(front_.number_of(rules_.pack(start)), only(start.cell));
    finish_layer();
  }

  std::size_t expand(std::size_t work) override {
    const std::size_t states_per_entry = frontier_states_ / frontier_.size();
    const std::size_t count = std::min(work / states_per_entry, frontier_.size() - head_ - 1) + 1;
    const int colour = colour_in(log().layers() - 1);
    const std::uint32_t* const numbers = frontier_.configurations.begin();
    const Cells* const cells = frontier_.cells.begin();
    for (std::size_t entry = head_, end = head_ + count; entry < end; ++entry) {
      moves_.move_all(numbers[entry], cells[entry], colour, front_);
    }
    head_ += count;
    if (head_ == frontier_.size()) finish_layer();
    return count * states_per_entry;
  }

  [[gnu::cold]] std::optional<int> layer_of(const Key& key) const override {
    const State state = state_of(rules_, key);
    for (int layer = 0; layer < log().layers(); ++layer) {
      if (holds(layer, state)) return layer;
    }
    return std::nullopt;
  }

  [[gnu::cold]] Route route() const override {
    const int last = log().layers() - 1;
    Funnel<Cells> funnel(last, front_.size());
    const Cells cell = only(rules_.goal_cell());
    for (std::size_t entry = next_goal(0); entry < frontier_.size(); entry = next_goal(entry + 1)) {
      funnel.want(frontier_.configurations[entry], colour_in(last), cell);
    }
    return first_route(funnel, last);
  }

  [[gnu::cold]] std::optional<Route> route_to(const Reached& reached) const override {
    Funnel<Cells> funnel(reached.layer, front_.size());
    want(funnel, reached.layer, reached.key.configuration,
         only(state_of(rules_, reached.key).cell));
    return first_route(funnel, reached.layer);
  }

  std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell, std::uint32_t skip,
                             std::uint32_t limit) const override {
    const Grid grid = rules_.board().grid;
    const Cells wanted = cell ? only_in(layer, grid.cell(static_cast<int>(*cell))) : ~Cells{};
    std::vector<Key> keys;
    const auto until_full = [&](std::uint32_t /*block*/) {
      return keys.size() < limit ? ~std::uint64_t{0} : 0;
    };
    layers_[layer].members().each(until_full, [&](std::uint32_t number, std::uint32_t place) {
      for_each_bit(layers_[layer].cells_at(place) & wanted, [&](int bit) {
        if (skip > 0) {
          --skip;
        } else if (keys.size() < limit) {
          add_key(keys, number, bit, colour_in(layer));
        }
      });
    });
    return keys;
  }

  std::vector<Key> states_where(const ConfigurationTest& test) const override {
    std::vector<Key> keys;
    for (std::uint32_t number = 0; number < front_.size(); ++number) {
      if (!test(front_.configuration(number))) continue;
      for (int colour = 0; colour < colours_of<Cells>; ++colour) {
        for_each_bit(front_.visited(number, colour),
                     [&](int bit) { add_key(keys, number, bit, colour); });
      }
    }
    return keys;
  }

 private:
  void finish_layer() {
    const int layer = log().layers();
    front_.settle(colour_in(layer), frontier_);
    if (frontier_.size() == 0) {
      give_up();
      return;
    }
    layers_.emplace_back(frontier_, budget_);
    head_ = 0;

    const auto counts = BitTally<Cells>::of(frontier_.cells);
    frontier_states_ = 0;
    for (int bit = 0; bit < std::ssize(counts); ++bit) {
      if (counts[bit] > 0) log().add(index_of(bit, colour_in(layer)), counts[bit]);
      frontier_states_ += counts[bit];
    }
    log().close_layer(log().states() + frontier_states_);
    const Cell goal = rules_.goal_cell();
    if (counts[moves_.bit_of(goal)] > 0 && next_goal(0) < frontier_.size()) succeed();
  }

  // The first entry of the last layer, from that one on, that holds a goal. Else the layer's size.
  std::size_t next_goal(std::size_t entry) const {
    const Cell goal = rules_.goal_cell();
    const Cells cell = only_in(log().layers() - 1, goal);
    for (; entry < frontier_.size(); ++entry) {
      if (!any(frontier_.cells[entry] & cell)) continue;
      const Configuration& configuration = front_.configuration(frontier_.configurations[entry]);
      if (rules_.is_goal(rules_.unpack(goal, configuration))) break;
    }
    return entry;
  }

  [[gnu::cold]] bool holds(int layer, const State& state) const {
    const Cells cell = only_in(layer, state.cell);
    const auto number = front_.find(rules_.pack(state));
    if (!number || !any(front_.visited(*number, colour_in(layer)) & cell)) return false;
    const auto place = layers_[layer].members().place_of(*number);
    return place && any(layers_[layer].cells_at(*place) & cell);
  }

  [[gnu::cold, gnu::noinline]] void add_key(std::vector<Key>& keys, std::uint32_t number, int bit,
                                            int colour) const {
    keys.push_back({index_of(bit, colour), front_.configuration(number)});
  }

  void want(Funnel<Cells>& funnel, int layer, const Configuration& configuration,
            const Cells& cells) const {
    const auto number = front_.find(configuration);
    if (number && any(front_.visited(*number, colour_in(layer)) & cells)) {
      funnel.want(*number, colour_in(layer), cells);
    }
  }

  // A queue holds each layer in the order of its routes, so of all the shortest routes to the
  // funnel's targets it finds the one that always takes the first move that can still get there.
  Route first_route(Funnel<Cells>& funnel, int last) const {
    for (int layer = last; layer > 0; --layer) {
      funnel.keep(layer, colour_in(layer), layers_[layer]);
      for (const auto& [number, cells] : funnel.kept_in(layer)) {
        moves_.undo_all(front_.configuration(number), cells, colour_in(layer),
                        [&](const Configuration& before, const Cells& origins) {
                          want(funnel, layer - 1, before, origins);
                        });
      }
    }
    Route route;
    State state = start_;
    for (int layer = 1; layer <= last; ++layer) {
      for (int move = 0; move < std::ssize(rules_.ways()); ++move) {
        const Move<State> next = rules_.move(state, move);
        const auto number = next ? front_.find(rules_.pack(*next)) : std::nullopt;
        if (!number || !funnel.holds(layer, *number, only(next->cell))) continue;
        state = *next;
        route.moves.push_back(move);
        break;
      }
    }
    return route;
  }

  Cells only(Cell cell) const { return only_bit<Cells>(moves_.bit_of(cell)); }
  int colour_in(int layer) const {
    return colours_of<Cells> == 1 ? 0 : (colour_of(start_.cell) + layer) % 2;
  }

  // Empty where the cell is not of the layer's colour.
  Cells only_in(int layer, Cell cell) const {
    return moves_.cell_at(moves_.bit_of(cell), colour_in(layer)) == cell ? only(cell) : Cells{};
  }

  std::uint32_t index_of(int bit, int colour) const {
    return rules_.board().grid.index(moves_.cell_at(bit, colour));
  }

  const R& rules_;
  SetMoves<R> moves_;
  Budget& budget_;
  Wavefront<Cells, SetMoves<R>::few_configurations> front_;
  SetLayer<Cells> frontier_;
  std::pmr::vector<StoredLayer<Cells>> layers_;
  State start_;
  // How many entries of the last finished layer have been expanded, and the states in all of them.
  std::size_t head_ = 0;
  std::size_t frontier_states_ = 0;
};

}  // namespace statewave
