// HashTable's twin for configurations of a few bits, which can index an array as they are.
#pragma once

#include <cstdint>
#include <optional>

#include "core/key.hpp"
#include "search/flat_list.hpp"

namespace statewave {

// A configuration must be one field of up to 16 bits, and not all 65,536 of them may occur.
template <class Record>
class DirectTable {
 public:
  explicit DirectTable(Budget& budget) : records_(budget), numbers_(1 << 16, 0, budget) {}

  std::uint32_t size() const { return records_.size(); }
  Record& operator[](std::uint32_t number) { return records_[number]; }
  const Record& operator[](std::uint32_t number) const { return records_[number]; }

  std::optional<std::uint32_t> find(const Configuration& key) const {
    const std::uint32_t slot = numbers_[key[0]];
    return slot == 0 ? std::nullopt : std::optional(slot - 1);
  }

  std::uint32_t intern(const Configuration& key) {
    std::uint16_t& slot = numbers_[key[0]];
    if (slot == 0) {
      records_.push_back({key});
      slot = static_cast<std::uint16_t>(size());
    }
    return slot - 1;
  }

 private:
  FlatList<Record> records_;
  // Each record's number plus one, so that zeroed memory means absent.
  FlatList<std::uint16_t> numbers_;
};

}  // namespace statewave
