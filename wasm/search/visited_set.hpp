// An exact set of keys, held as their length allows: a bit for every possible key, a hash table of
// 32-bit numbers, or a hash table of configurations with a bit for each of their cells.
#pragma once

#include <cstdint>

#include "core/key.hpp"
#include "search/flat_list.hpp"
#include "search/hash_table.hpp"
#include "search/number_set.hpp"

namespace statewave {

class VisitedSet {
 public:
  static constexpr bool watches_pops = false;

  VisitedSet(KeyLayout layout, Budget& budget);
  // Out of line, or every search would have a copy.
  ~VisitedSet();

  // Whether the key is new.
  bool insert(const Key& key) {
    if (bits_.empty()) return insert_hashed(key.cell, key.configuration[0], key.configuration[1]);
    return insert_index(layout_.index(key));
  }

  // The same where a key is a cell alone. Such keys are always held as bits.
  bool insert_index(std::uint32_t index) { return mark(bits_[index / 32], index % 32); }

  // A quick test for the cells of one configuration. The keys must be short enough to be held as
  // bits.
  auto glance(const Configuration& configuration) const {
    return [bits = bits_.begin(), first = layout_.index({0, configuration})](std::uint32_t cell) {
      return (bits[(first + cell) / 32] >> (first + cell) % 32 & 1) != 0;
    };
  }

 private:
  // Up to 64 cells of one configuration. `key.cell` is any of their indices divided by 64.
  struct Run {
    Key key;
    std::uint64_t cells = 0;
  };

  template <class Word>
  static bool mark(Word& word, std::uint32_t bit) {
    if ((word >> bit & 1) != 0) return false;
    word |= Word{1} << bit;
    return true;
  }

  // The key comes in parts, which stay in registers. A reference would put every key in memory.
  bool insert_hashed(std::uint32_t cell, std::uint64_t first, std::uint64_t second);

  KeyLayout layout_;
  FlatList<std::uint32_t> bits_;
  NumberSet numbers_;
  HashTable<Run> runs_;
};

}  // namespace statewave
