#include "search/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace statewave {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::uint32_t>::max();

}  // namespace

Search::Search(Budget& budget, const std::function<std::unique_ptr<Method>(LayerLog&)>& begin)
    : log_(budget) {
  within_budget([&] {
    method_ = begin(log_);
    status_ = method_->status();
  });
}

Search::~Search() = default;

void Search::step() {
  if (status_ != Status::running) return;
  within_budget([&] {
    const auto queue = method_->queue();
    method_->expand(queue ? log_.states() - queue->popped : unlimited);
    status_ = method_->status();
  });
}

void Search::advance(std::size_t work) {
  within_budget([&] {
    for (std::size_t done = 0; done < work && status_ == Status::running;) {
      done += method_->expand(work - done);
      status_ = method_->status();
    }
  });
}

void Search::finish() {
  // In short calls, since WebAssembly switches to its optimised code only between two.
  constexpr std::size_t work = 20'000;
  while (status_ == Status::running) advance(work);
}

LayerBatch Search::take_layers() {
  return log_.batch_from(std::exchange(layers_taken_, log_.layers()));
}

std::optional<Route> Search::route() const {
  if (status_ != Status::solved) return std::nullopt;
  return method_->route();
}

std::optional<Route> Search::route_to(const Key& key) const {
  const auto layer = layer_of(key);
  if (!layer) return std::nullopt;
  return method_->route_to({key, *layer});
}

std::optional<int> Search::layer_of(const Key& key) const {
  return method_ ? method_->layer_of(key) : std::nullopt;
}

std::vector<Reached> Search::states(Selection selection) const {
  auto [first_layer, last_layer, cell, skip, limit] = selection;
  std::vector<Reached> found;
  last_layer = method_ ? std::min(last_layer, log_.layers() - 1) : -1;
  for (int layer = std::max(first_layer, 0); layer <= last_layer && limit > 0; ++layer) {
    // The log's counts let whole layers be skipped unread.
    if (const std::uint32_t count = log_.count(layer, cell); skip >= count) {
      skip -= count;
      continue;
    }
    for (const Key& key : method_->states_in(layer, cell, std::exchange(skip, 0), limit)) {
      found.push_back({key, layer});
      --limit;
    }
  }
  return found;
}

}  // namespace statewave
