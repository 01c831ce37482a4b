// Breadth-first search a configuration at a time. States that share a configuration differ only in
// their cell, so they are kept as one set of bits and moved together. The layers are exactly those
// of PlainSearch. No parents are kept: a route is found backwards, through the stored layers.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/rules.hpp"
#include "search/bit_tally.hpp"
#include "search/direct_table.hpp"
#include "search/hash_table.hpp"
#include "search/search.hpp"

namespace statewave {

// A puzzle opts in by specialising this with its moves in set-wise form.
template <class R>
class SetMoves;

template <class R, class Moves = SetMoves<R>>
concept HasSetMoves = requires(Moves moves, const R& rules, typename Moves::Cells cells,
                               Configuration configuration, typename R::State state,
                               void (*stay)(typename Moves::Cells),
                               void (*change)(Configuration, typename Moves::Cells)) {
  Moves(rules);
  // Whether a configuration is one field, short enough to index an array.
  { Moves::short_configuration } -> std::convertible_to<bool>;
  { moves.bit_of(state.cell) } -> std::same_as<int>;
  { moves.cell_at(0) } -> std::same_as<Cell>;
  // Makes every move from those cells. Calls `stay` with where they lead in the same configuration
  // and `change` with where they lead in another.
  moves.move_all(configuration, cells, stay, change);
  // Every state from which that move could have led here. More may be listed: each is checked.
  { moves.origins(state, Direction::up) } -> std::same_as<std::vector<typename R::State>>;
};

template <Rules R>
  requires HasSetMoves<R>
class SetwiseSearch final : public Method {
  using State = typename R::State;
  using Cells = typename SetMoves<R>::Cells;

 public:
  SetwiseSearch(R rules, const State& start, LayerLog& log, Budget& budget)
      : rules_(std::move(rules)),
        moves_(rules_),
        log_(log),
        table_(make_table(rules_, budget)),
        layers_(&budget),
        next_(budget) {
    arrive(table_.intern(rules_.pack(start)), only(start.cell));
    finish_layer();
  }

  std::size_t expand(std::size_t work) override {
    const Layer& frontier = layers_.back();
    const std::size_t states_per_entry = frontier_states_ / frontier.size();
    const std::size_t count = std::min(work / states_per_entry + 1, frontier.size() - head_);
    for (std::size_t entry = head_, end = head_ + count; entry < end; ++entry) {
      const std::uint32_t number = frontier.configurations[entry];
      moves_.move_all(
          table_[number].key, frontier.cells[entry], [&](Cells cells) { arrive(number, cells); },
          [&](const Configuration& other, Cells cells) { arrive(table_.intern(other), cells); });
    }
    head_ += count;
    if (head_ == frontier.size() && next_.size() > 0) finish_layer();
    return count * states_per_entry;
  }

  bool exhausted() const override { return head_ == layers_.back().size(); }
  std::optional<Key> goal() const override { return goal_; }

  std::optional<int> layer_of(const Key& key) const override {
    const State state = state_of(rules_, key);
    for (int layer = 0; layer < log_.layers(); ++layer) {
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
    const Cells wanted = cell ? only(grid.cell(static_cast<int>(*cell))) : ~Cells{};
    const Layer& entries = layers_[layer];
    std::vector<Key> keys;
    for (std::size_t entry = 0; entry < entries.size() && keys.size() < limit; ++entry) {
      for_each_bit(entries.cells[entry] & wanted, [&](int bit) {
        if (skip > 0) {
          --skip;
        } else if (keys.size() < limit) {
          keys.push_back({index_of(bit), table_[entries.configurations[entry]].key});
        }
      });
    }
    return keys;
  }

 private:
  struct Record {
    Configuration key;
    Cells visited{};
    // Its place in the layer being built. It is stale unless that place names this record.
    std::uint32_t entry = 0;
  };

  // Each configuration that a layer reaches, by its number in the table, with the cells reached.
  struct Layer {
    explicit Layer(std::pmr::memory_resource& memory) : configurations(&memory), cells(&memory) {}
    std::size_t size() const { return cells.size(); }

    std::pmr::vector<std::uint32_t> configurations;
    std::pmr::vector<Cells> cells;
  };

  static auto make_table(const R& rules, Budget& budget) {
    if constexpr (SetMoves<R>::short_configuration) {
      return DirectTable<Record>(layout_of(rules).configuration_bits(), budget);
    } else {
      return HashTable<Record>(budget);
    }
  }

  // The textbook's "if not visited, mark and push", for a whole set of cells.
  void arrive(std::uint32_t number, Cells cells) {
    Record& record = table_[number];
    const Cells fresh = cells & ~record.visited;
    if (!any(fresh)) return;
    record.visited = record.visited | fresh;
    if (record.entry < next_.size() && next_.configurations[record.entry] == number) {
      next_.cells[record.entry] = next_.cells[record.entry] | fresh;
    } else {
      record.entry = static_cast<std::uint32_t>(next_.size());
      next_.configurations.push_back(number);
      next_.cells.push_back(fresh);
    }
  }

  void finish_layer() {
    // The copy is of the exact size, and the buffer that it comes from serves the next layer.
    Layer finished(*layers_.get_allocator().resource());
    finished = next_;
    layers_.push_back(std::move(finished));
    next_.configurations.clear();
    next_.cells.clear();
    head_ = 0;

    const auto counts = BitTally<Cells>::of(layers_.back().cells);
    frontier_states_ = 0;
    for (int bit = 0; bit < std::ssize(counts); ++bit) {
      if (counts[bit] > 0) log_.add({index_of(bit), counts[bit]});
      frontier_states_ += counts[bit];
    }
    log_.close_layer();
    if (counts[moves_.bit_of(rules_.goal_cell())] > 0) look_for_goal();
  }

  void look_for_goal() {
    const Cells goal_cell = only(rules_.goal_cell());
    const Layer& layer = layers_.back();
    for (std::size_t entry = 0; entry < layer.size() && !goal_; ++entry) {
      if (!any(layer.cells[entry] & goal_cell)) continue;
      const State state = rules_.unpack(rules_.goal_cell(), table_[layer.configurations[entry]].key);
      if (rules_.is_goal(state)) goal_ = key_of(rules_, state);
    }
  }

  bool holds(int layer, const State& state) const {
    const auto number = table_.find(rules_.pack(state));
    if (!number || !any(table_[*number].visited & only(state.cell))) return false;
    const auto& [configurations, cells] = layers_[layer];
    const auto found = std::ranges::find(configurations, *number);
    return found != configurations.end() &&
           any(cells[found - configurations.begin()] & only(state.cell));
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
  std::uint32_t index_of(int bit) const { return rules_.board().grid.index(moves_.cell_at(bit)); }

  R rules_;
  SetMoves<R> moves_;
  LayerLog& log_;
  std::conditional_t<SetMoves<R>::short_configuration, DirectTable<Record>, HashTable<Record>> table_;
  std::pmr::vector<Layer> layers_;
  Layer next_;
  // How many entries of the last finished layer have been expanded, and the states in all of them.
  std::size_t head_ = 0;
  std::size_t frontier_states_ = 0;
  std::optional<Key> goal_;
};

}  // namespace statewave
