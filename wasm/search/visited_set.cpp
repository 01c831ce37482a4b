#include "search/visited_set.hpp"

#include <utility>

namespace statewave {
namespace {

// 2 MB of bits, which take less time to clear than a small case takes to read.
constexpr int longest_short_key = 24;

}  // namespace

VisitedSet::VisitedSet(KeyLayout layout, Budget& budget)
    : layout_(std::move(layout)),
      bits_(layout_.bits() <= longest_short_key || layout_.fields().empty()
                ? (1U << layout_.bits()) / 32 + 1
                : 0,
            0, budget),
      numbers_(budget),
      runs_(budget) {}

VisitedSet::~VisitedSet() = default;

bool VisitedSet::insert_hashed(std::uint32_t cell, std::uint64_t first, std::uint64_t second) {
  const Key key{cell, {first, second}};
  if (layout_.bits() <= NumberSet::most_bits) return numbers_.insert(layout_.index(key));
  return mark(runs_[runs_.intern({cell / 64, key.configuration})].cells, cell % 64);
}

}  // namespace statewave
