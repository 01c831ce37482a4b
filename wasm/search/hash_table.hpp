// Records, numbered in the order in which their keys were first seen. Whole keys are compared.
#pragma once

#include <cstdint>
#include <optional>

#include "core/key.hpp"
#include "search/chunked_list.hpp"
#include "search/slots.hpp"

namespace statewave {

struct KeyRecord {
  Key key;
};

// Keeping the hash spares a visit to the record, a likely cache miss, at nearly every mismatch.
struct RecordSlot {
  std::uint32_t hash = 0;
  std::uint32_t number = UINT32_MAX;

  bool is_vacant() const { return number == UINT32_MAX; }
};

// A Record is an aggregate whose first member is `key`.
template <class Record>
class HashTable {
 public:
  using RecordKey = decltype(Record::key);

  explicit HashTable(Budget& budget) : records_(budget), slots_(budget) {}

  std::uint32_t size() const { return records_.size(); }
  Record& operator[](std::uint32_t number) { return records_[number]; }
  const Record& operator[](std::uint32_t number) const { return records_[number]; }

  std::optional<std::uint32_t> find(const RecordKey& key) const {
    const RecordSlot slot = slots_.find(hash_of(key), holds(key));
    return slot.is_vacant() ? std::nullopt : std::optional(slot.number);
  }

  // The number of the key's record, which is made if there is none.
  std::uint32_t intern(const RecordKey& key) {
    const std::uint32_t hash = hash_of(key);
    RecordSlot& slot = slots_.claim(hash, holds(key));
    if (slot.is_vacant()) {
      records_.push_back({key});
      slot = {hash, size() - 1};
    }
    return slot.number;
  }

  // For a user with an index of its own: find() and intern() will not know the record.
  void append(const RecordKey& key) { records_.push_back({key}); }

 private:
  auto holds(const RecordKey& key) const {
    return [this, &key](const RecordSlot& slot) { return same(records_[slot.number].key, key); };
  }

  ChunkedList<Record> records_;
  Slots<RecordSlot> slots_;
};

}  // namespace statewave
