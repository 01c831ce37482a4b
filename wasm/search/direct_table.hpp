// HashTable's twin for configurations of a few bits, which can index an array as they are.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/key.hpp"
#include "search/budget.hpp"

namespace statewave {

// Only the configuration's first field may be in use.
template <class Record>
class DirectTable {
 public:
  DirectTable(int bits, Budget& budget) : records_(&budget), numbers_(1 << bits, &budget) {}

  std::uint32_t size() const { return static_cast<std::uint32_t>(records_.size()); }
  Record& operator[](std::uint32_t number) { return records_[number]; }
  const Record& operator[](std::uint32_t number) const { return records_[number]; }

  std::optional<std::uint32_t> find(const Configuration& key) const {
    const std::uint32_t successor = numbers_[key[0]];
    return successor == 0 ? std::nullopt : std::optional(successor - 1);
  }

  std::uint32_t intern(const Configuration& key) {
    std::uint32_t& successor = numbers_[key[0]];
    if (successor == 0) {
      records_.push_back({key});
      successor = size();
    }
    return successor - 1;
  }

 private:
  std::pmr::vector<Record> records_;
  // Each record's number plus one, so that zeroed memory means absent.
  std::pmr::vector<std::uint32_t> numbers_;
};

}  // namespace statewave
