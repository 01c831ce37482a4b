#include "search/layer_log.hpp"

#include <algorithm>

namespace statewave {

int LayerLog::layer_at(std::uint32_t position) const {
  const End* found = std::ranges::upper_bound(ends_, position, {}, &End::states);
  return static_cast<int>(found - ends_.begin());
}

std::uint32_t LayerLog::count(int layer, std::optional<std::uint32_t> cell) const {
  if (!cell) return states_before(layer + 1) - states_before(layer);
  const Numbers reached = cells(layer);
  const auto found = std::ranges::find(reached, *cell);
  if (found == reached.end()) return 0;
  return counts_.empty() ? 1 : counts_[&*found - cells_.begin()];
}

LayerBatch LayerLog::batch_from(int first) const {
  const std::size_t size = layers() - first;
  LayerBatch batch{first, std::vector<std::uint32_t>(size), std::vector<std::uint32_t>(size),
                   part_of(cells_, first, layers()),
                   counts_.empty() ? Numbers() : part_of(counts_, first, layers())};
  const End begin = begin_of(first);
  std::uint32_t states = begin.states;
  for (std::size_t at = 0; at < size; ++at) {
    const End end = ends_[first + at];
    batch.sizes[at] = end.states - states;
    batch.ends[at] = end.entries - begin.entries;
    states = end.states;
  }
  return batch;
}

}  // namespace statewave
