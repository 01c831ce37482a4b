#include "search/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace statewave {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::uint32_t>::max();

}  // namespace

void Search::step() {
  if (status_ != Status::running) return;
  within_budget([&] {
    method_->expand(unlimited);
    check_for_end();
  });
}

void Search::advance(std::size_t work) {
  within_budget([&] {
    for (std::size_t done = 0; done < work && status_ == Status::running;) {
      done += method_->expand(work - done);
      check_for_end();
    }
  });
}

void Search::finish() {
  while (status_ == Status::running) step();
}

void Search::check_for_end() {
  if (method_->goal()) {
    status_ = Status::solved;
  } else if (method_->exhausted()) {
    status_ = Status::impossible;
  }
}

LayerBatch Search::take_layers() {
  return log_.batch_from(std::exchange(layers_taken_, log_.layers()));
}

std::optional<Route> Search::route() const {
  const auto goal = status_ == Status::solved ? method_->goal() : std::nullopt;
  if (!goal) return std::nullopt;
  return method_->route_to({*goal, log_.layers() - 1});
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
