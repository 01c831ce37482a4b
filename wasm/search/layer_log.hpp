// How many states each layer put on each cell: one append-only list of the non-zero counts, with an
// offset for each layer. It grows with the states, never with layers × cells.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/flat_list.hpp"

namespace statewave {

using Numbers = std::span<const std::uint32_t>;

// A run of layers as flat arrays, which is how they cross to JavaScript.
struct LayerBatch {
  int first = 0;
  // For each layer, its states and where its entries end in `cells` and `counts`.
  std::vector<std::uint32_t> sizes;
  std::vector<std::uint32_t> ends;
  // The log's own, which last until the search goes on. There are no counts where all are 1.
  Numbers cells;
  Numbers counts;
};

class LayerLog {
 public:
  explicit LayerLog(Budget& budget) : cells_(budget), counts_(budget), ends_(budget) {}

  // Entries belong to the open layer, which no question sees until close_layer().
  void add(std::uint32_t cell, std::uint32_t count) {
    cells_.push_back(cell);
    counts_.push_back(count);
  }
  // In place of every add(), where no cell is reached twice: each count is 1, and none is stored.
  void add_single(std::uint32_t cell) { cells_.push_back(cell); }
  // Counts one more state on a cell. `entry` is the caller's note of that cell, at first zero.
  [[gnu::always_inline]] void tally(std::uint32_t cell, std::uint32_t& entry) {
    if (entry > closed_.entries) {
      ++counts_[entry - 1];
    } else {
      add(cell, 1);
      entry = cells_.size();
    }
  }
  // `states` counts those of all layers so far.
  [[gnu::always_inline]] void close_layer(std::uint32_t states) {
    ends_.push_back({cells_.size(), states});
    closed_ = {cells_.size(), states};
  }

  int layers() const { return static_cast<int>(ends_.size()); }
  std::uint32_t states() const { return closed_.states; }
  std::uint32_t states_before(int layer) const { return begin_of(layer).states; }
  // The layer of the state that has so many before it, or layers() if that is not finished.
  int layer_at(std::uint32_t position) const;

  Numbers cells(int layer) const { return part_of(cells_, layer, layer + 1); }
  // The states of a layer: all of them, or those on one cell.
  std::uint32_t count(int layer, std::optional<std::uint32_t> cell = std::nullopt) const;

  LayerBatch batch_from(int first) const;

 private:
  struct End {
    std::uint32_t entries = 0;
    std::uint32_t states = 0;
  };

  End begin_of(int layer) const { return layer == 0 ? End{} : ends_[layer - 1]; }

  Numbers part_of(Numbers all, int first_layer, int end_layer) const {
    return all.first(begin_of(end_layer).entries).subspan(begin_of(first_layer).entries);
  }

  FlatList<std::uint32_t> cells_;
  FlatList<std::uint32_t> counts_;
  FlatList<End> ends_;
  End closed_;
};

}  // namespace statewave
