// A hash set of small numbers. Each is its own slot's content, so a look-up reads one place.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "search/flat_list.hpp"

namespace statewave {

class NumberSet {
 public:
  // One value is left over to mark a vacant slot.
  static constexpr int most_bits = 31;

  explicit NumberSet(Budget& budget) : slots_(16, vacant, budget) {}

  // Whether the number is new.
  bool insert(std::uint32_t number) {
    std::uint32_t& slot = slot_for(number);
    if (slot == number) return false;
    slot = number;
    if (++size_ > slots_.size() / 2) grow();
    return true;
  }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  // The slot that holds the number, or the vacant one where it belongs.
  std::uint32_t& slot_for(std::uint32_t number) {
    const std::uint32_t mask = slots_.size() - 1;
    // Fibonacci hashing: the top bits of the product depend on every bit of the number.
    std::uint32_t at = number * 0x9E3779B1 >> std::countl_zero(mask);
    while (slots_[at] != number && slots_[at] != vacant) at = (at + 1) & mask;
    return slots_[at];
  }

  void grow() {
    FlatList<std::uint32_t> others(std::size_t{2} * slots_.size(), vacant, slots_.budget());
    std::swap(others, slots_);
    for (const std::uint32_t number : others) {
      if (number != vacant) slot_for(number) = number;
    }
  }

  FlatList<std::uint32_t> slots_;
  std::uint32_t size_ = 0;
};

}  // namespace statewave
