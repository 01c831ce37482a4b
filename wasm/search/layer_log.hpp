// How many states each layer put on each cell: one append-only list of the non-zero counts, with an
// offset for each layer. It grows with the states, never with layers × cells.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/budget.hpp"

namespace statewave {

struct CellCount {
  std::uint32_t cell = 0;
  std::uint32_t count = 0;

  bool operator==(const CellCount&) const = default;
};

// A run of layers as flat arrays, which is how they cross to JavaScript.
struct LayerBatch {
  int first = 0;
  // For each layer, its states and where its entries end in `cells` and `counts`.
  std::vector<std::uint32_t> sizes;
  std::vector<std::uint32_t> ends;
  std::vector<std::uint32_t> cells;
  std::vector<std::uint32_t> counts;
};

class LayerLog {
 public:
  explicit LayerLog(Budget& budget) : entries_(&budget), ends_(&budget) {}

  // Entries belong to no layer until close_layer().
  void add(CellCount entry) { entries_.push_back(entry); }
  void close_layer() { ends_.push_back(static_cast<std::uint32_t>(entries_.size())); }

  int layers() const { return static_cast<int>(ends_.size()); }

  std::span<const CellCount> entries(int layer) const {
    const std::uint32_t begin = layer == 0 ? 0 : ends_[layer - 1];
    return std::span(entries_).subspan(begin, ends_[layer] - begin);
  }

  std::uint64_t states() const {
    std::uint64_t states = 0;
    for (int layer = 0; layer < layers(); ++layer) states += count(layer);
    return states;
  }

  // The states of a layer: all of them, or those on one cell.
  std::uint32_t count(int layer, std::optional<std::uint32_t> cell = std::nullopt) const {
    std::uint32_t states = 0;
    for (const CellCount& entry : entries(layer)) {
      if (!cell || entry.cell == *cell) states += entry.count;
    }
    return states;
  }

  LayerBatch batch_from(int first) const {
    LayerBatch batch{first, {}, {}, {}, {}};
    for (int layer = first; layer < layers(); ++layer) {
      for (const CellCount& entry : entries(layer)) {
        batch.cells.push_back(entry.cell);
        batch.counts.push_back(entry.count);
      }
      batch.sizes.push_back(count(layer));
      batch.ends.push_back(static_cast<std::uint32_t>(batch.cells.size()));
    }
    return batch;
  }

 private:
  std::pmr::vector<CellCount> entries_;
  std::pmr::vector<std::uint32_t> ends_;
};

}  // namespace statewave
