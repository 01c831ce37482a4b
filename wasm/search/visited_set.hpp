// An exact set of keys: a bit for every possible key where keys are short, a hash table otherwise.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/key.hpp"
#include "search/budget.hpp"
#include "search/hash_table.hpp"

namespace statewave {

class VisitedSet {
 public:
  static constexpr bool watches_pops = false;

  VisitedSet(KeyLayout layout, Budget& budget)
      : layout_(std::move(layout)), bits_(&budget), table_(budget) {
    if (layout_.bits() <= longest_short_key)
      bits_.resize((std::size_t{1} << layout_.bits()) / 64 + 1);
  }

  // Whether the key is new.
  bool insert(const Key& key) {
    if (bits_.empty()) {
      const std::uint32_t next_number = table_.size();
      return table_.intern(key) == next_number;
    }
    const std::uint64_t index = layout_.index(key);
    std::uint64_t& word = bits_[index / 64];
    const std::uint64_t bit = std::uint64_t{1} << index % 64;
    if ((word & bit) != 0) return false;
    word |= bit;
    return true;
  }

 private:
  // 2 MB of bits, which take less time to clear than a small case takes to read.
  static constexpr int longest_short_key = 24;

  KeyLayout layout_;
  std::pmr::vector<std::uint64_t> bits_;
  HashTable<KeyRecord> table_;
};

}  // namespace statewave
