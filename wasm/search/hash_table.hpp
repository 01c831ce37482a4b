// Records, numbered in the order in which their keys were first seen. Lookup is open addressing
// over slots of (hash, number); whole keys are compared, and the table doubles as it fills.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "core/key.hpp"
#include "search/chunked_list.hpp"
#include "search/flat_list.hpp"

namespace statewave {

struct KeyRecord {
  Key key;
};

// A Record is an aggregate whose first member is `key`.
template <class Record>
class HashTable {
 public:
  using RecordKey = decltype(Record::key);

  explicit HashTable(Budget& budget) : records_(budget), slots_(16, {}, budget) {}

  std::uint32_t size() const { return records_.size(); }
  Record& operator[](std::uint32_t number) { return records_[number]; }
  const Record& operator[](std::uint32_t number) const { return records_[number]; }

  std::optional<std::uint32_t> find(const RecordKey& key) const {
    const Slot& slot = slots_[probe(key, hash_of(key))];
    return slot.number == vacant ? std::nullopt : std::optional(slot.number);
  }

  // The number of the key's record, which is made if there is none.
  std::uint32_t intern(const RecordKey& key) {
    const std::uint32_t hash = hash_of(key);
    Slot& slot = slots_[probe(key, hash)];
    if (slot.number != vacant) return slot.number;
    records_.push_back({key});
    slot = {hash, size() - 1};
    if (records_.size() > slots_.size() / 8 * 5) grow();
    return size() - 1;
  }

  // For a user with an index of its own: find() and intern() will not know the record.
  void append(const RecordKey& key) { records_.push_back({key}); }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  // Keeping the hash spares a visit to the record, a likely cache miss, at nearly every mismatch.
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = vacant;
  };

  // The slot that holds the key, or the vacant one where it belongs.
  std::size_t probe(const RecordKey& key, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
      const Slot& slot = slots_[at];
      if (slot.number == vacant || (slot.hash == hash && same(records_[slot.number].key, key))) {
        return at;
      }
    }
  }

  [[gnu::noinline]] void grow() {
    FlatList<Slot> larger(2 * slots_.size(), {}, slots_.budget());
    const std::size_t mask = larger.size() - 1;
    for (const Slot& slot : slots_) {
      if (slot.number == vacant) continue;
      std::size_t at = slot.hash & mask;
      while (larger[at].number != vacant) at = (at + 1) & mask;
      larger[at] = slot;
    }
    slots_ = std::move(larger);
  }

  ChunkedList<Record> records_;
  FlatList<Slot> slots_;
};

}  // namespace statewave
