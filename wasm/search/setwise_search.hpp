// Breadth-first search a configuration at a time. States that share a configuration differ only in
// their cell, so they are kept as one set of bits and moved together. The layers are exactly those
// of PlainSearch. No parents are kept: a route is found backwards, through the stored layers.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/rules.hpp"
#include "search/bit_tally.hpp"
#include "search/search.hpp"
#include "search/wavefront.hpp"

namespace statewave {

// A puzzle opts in by specialising this with its moves in set-wise form.
template <class R>
class SetMoves {};

template <class R, class Moves = SetMoves<R>>
concept HasSetMoves =
    requires(Moves moves, const R& rules, typename R::State state, typename Moves::Cells cells,
             int colour, Wavefront<typename Moves::Cells, Moves::few_configurations>& front) {
      Moves(rules);
      { moves.bit_of(state.cell) } -> std::same_as<int>;
      { moves.cell_at(0, colour) } -> std::same_as<Cell>;
      // Makes every move from some cells of the configuration with that number, by front.arrive().
      moves.move_all(0U, cells, colour, front);
      // Every state from which that move could have led here. More may be listed: each is checked.
      { moves.origins(state, Direction::up) } -> std::same_as<std::vector<typename R::State>>;
    };

template <Rules R>
  requires HasSetMoves<R>
class SetwiseSearch final : public Method {
  using State = typename R::State;
  using Cells = typename SetMoves<R>::Cells;
  using Layer = SetLayer<Cells>;

 public:
  SetwiseSearch(R rules, const State& start, LayerLog& log, Budget& budget)
      : Method(log),
        rules_(std::move(rules)),
        moves_(rules_),
        budget_(budget),
        front_(budget),
        fresh_(budget),
        layers_(&budget),
        start_colour_(colour_of(start.cell)) {
    front_.arrive(front_.number_of(rules_.pack(start)), only(start.cell));
    finish_layer();
  }

  std::size_t expand(std::size_t work) override {
    const Layer& frontier = layers_.back();
    const std::size_t states_per_entry = frontier_states_ / frontier.size();
    const std::size_t count = std::min(work / states_per_entry, frontier.size() - head_ - 1) + 1;
    const int colour = colour_in(log().layers() - 1);
    const std::uint32_t* const numbers = frontier.configurations.begin();
    const Cells* const cells = frontier.cells.begin();
    for (std::size_t entry = head_, end = head_ + count; entry < end; ++entry) {
      moves_.move_all(numbers[entry], cells[entry], colour, front_);
    }
    head_ += count;
    if (head_ == frontier.size()) finish_layer();
    return count * states_per_entry;
  }

  std::optional<int> layer_of(const Key& key) const override {
    const State state = state_of(rules_, key);
    for (int layer = 0; layer < log().layers(); ++layer) {
      if (holds(layer, state)) return layer;
    }
    return std::nullopt;
  }

  Route route_to(const Reached& reached) const override {
    Route route(reached.layer, ' ');
    State state = state_of(rules_, reached.key);
    for (int layer = reached.layer - 1; layer >= 0; --layer) {
      route[layer] = letter_of(step_back(state, layer));
    }
    return route;
  }

  std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell, std::uint32_t skip,
                             std::uint32_t limit) const override {
    const Grid grid = rules_.board().grid;
    const Cells wanted = cell ? only_in(layer, grid.cell(static_cast<int>(*cell))) : ~Cells{};
    const Layer& entries = layers_[layer];
    std::vector<Key> keys;
    for (std::size_t entry = 0; entry < entries.size() && keys.size() < limit; ++entry) {
      for_each_bit(entries.cells[entry] & wanted, [&](int bit) {
        if (skip > 0) {
          --skip;
        } else if (keys.size() < limit) {
          keys.push_back({index_of(bit, colour_in(layer)),
                          front_.configuration(entries.configurations[entry])});
        }
      });
    }
    return keys;
  }

  std::vector<Key> states_where(const ConfigurationTest& test) const override {
    std::vector<Key> keys;
    for (std::uint32_t number = 0; number < front_.size(); ++number) {
      const Configuration& configuration = front_.configuration(number);
      if (!test(configuration)) continue;
      for (int colour = 0; colour < colours_of<Cells>; ++colour) {
        for_each_bit(front_.visited(number, colour),
                     [&](int bit) { keys.push_back({index_of(bit, colour), configuration}); });
      }
    }
    return keys;
  }

 private:
  void finish_layer() {
    const int layer = log().layers();
    front_.settle(colour_in(layer), fresh_);
    if (fresh_.size() == 0) {
      give_up();
      return;
    }
    Layer finished(fresh_, budget_);
    layers_.push_back(std::move(finished));
    head_ = 0;

    const auto counts = BitTally<Cells>::of(layers_.back().cells);
    frontier_states_ = 0;
    for (int bit = 0; bit < std::ssize(counts); ++bit) {
      if (counts[bit] > 0) log().add(index_of(bit, colour_in(layer)), counts[bit]);
      frontier_states_ += counts[bit];
    }
    log().close_layer(log().states() + frontier_states_);
    const Cell goal = rules_.goal_cell();
    if (counts[moves_.bit_of(goal)] > 0) look_for_goal(only_in(layer, goal));
  }

  void look_for_goal(const Cells& goal_cell) {
    const Layer& layer = layers_.back();
    for (std::size_t entry = 0; entry < layer.size() && status() == Status::running; ++entry) {
      if (!any(layer.cells[entry] & goal_cell)) continue;
      const State state =
          rules_.unpack(rules_.goal_cell(), front_.configuration(layer.configurations[entry]));
      if (rules_.is_goal(state)) reach(key_of(rules_, state));
    }
  }

  bool holds(int layer, const State& state) const {
    const Cells cell = only_in(layer, state.cell);
    const auto number = front_.find(rules_.pack(state));
    if (!number || !any(front_.visited(*number, colour_in(layer)) & cell)) return false;
    const auto& [configurations, cells] = layers_[layer];
    const auto found = std::ranges::find(configurations, *number);
    return found != configurations.end() && any(cells[found - configurations.begin()] & cell);
  }

  // Replaces the state with one of `layer` that leads to it, and returns the move between them.
  Direction step_back(State& state, int layer) const {
    return *std::ranges::find_if(directions, [&](Direction direction) {
      for (const State& origin : moves_.origins(state, direction)) {
        if (!rules_.board().grid.contains(origin.cell)) continue;
        const Move<State> next = rules_.move(origin, direction);
        if (next && *next == state && holds(layer, origin)) {
          state = origin;
          return true;
        }
      }
      return false;
    });
  }

  Cells only(Cell cell) const { return only_bit<Cells>(moves_.bit_of(cell)); }
  int colour_in(int layer) const {
    return colours_of<Cells> == 1 ? 0 : (start_colour_ + layer) % 2;
  }

  // Empty where the cell is not of the layer's colour.
  Cells only_in(int layer, Cell cell) const {
    return moves_.cell_at(moves_.bit_of(cell), colour_in(layer)) == cell ? only(cell) : Cells{};
  }

  std::uint32_t index_of(int bit, int colour) const {
    return rules_.board().grid.index(moves_.cell_at(bit, colour));
  }

  R rules_;
  SetMoves<R> moves_;
  Budget& budget_;
  Wavefront<Cells, SetMoves<R>::few_configurations> front_;
  // Where each layer is made, with room for every configuration that has arrivals.
  Layer fresh_;
  std::pmr::vector<Layer> layers_;
  int start_colour_;
  // How many entries of the last finished layer have been expanded, and the states in all of them.
  std::size_t head_ = 0;
  std::size_t frontier_states_ = 0;
};

}  // namespace statewave
