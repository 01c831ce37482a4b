// A hash set of small numbers. No two have one hash, so the hash is all that a slot holds.
#pragma once

#include <cstdint>
#include <utility>

#include "search/slots.hpp"

namespace statewave {

class NumberSet {
 public:
  // One value is left over to mark a vacant slot.
  static constexpr int most_bits = 31;

  explicit NumberSet(Budget& budget) : slots_(budget) {}

  // Whether the number is new.
  bool insert(std::uint32_t number) {
    // Fibonacci hashing: the top bits of the product depend on every bit of the number.
    const std::uint32_t hash = (number + 1) * 0x9E3779B1;
    Slot& slot = slots_.claim(hash, [](const Slot& /*slot*/) { return true; });
    return std::exchange(slot, {hash}).is_vacant();
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;

    bool is_vacant() const { return hash == 0; }
  };

  Slots<Slot> slots_;
};

}  // namespace statewave
