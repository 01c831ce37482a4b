// SplitMix64. The standard library's distributions differ between platforms; this does not.
#pragma once

#include <cstdint>

#include "core/grid.hpp"

namespace statewave {

// No expression may draw twice: compilers order the operands as they please.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  int below(std::size_t count) { return static_cast<int>(next() % count); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int count) { return below(count) == 0; }
  Cell cell(Grid grid) { return grid.cell(below(grid.size())); }
  const auto& one_of(const auto& items) { return items[below(items.size())]; }

 private:
  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  std::uint64_t state_;
};

}  // namespace statewave
