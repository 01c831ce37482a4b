// A vector for plain data, held under a budget. Appending is a comparison and a store. Growing is
// one function for every type of item, which keeps it out of the searches' loops.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "search/budget.hpp"

namespace statewave {

// A FlatList's memory.
class Storage {
 public:
  explicit Storage(Budget& budget) : budget_(&budget) {}
  Storage(Storage&& other) noexcept;
  Storage& operator=(Storage&& other) noexcept;
  ~Storage();

  Budget& budget() const { return *budget_; }
  void* bytes() const { return bytes_; }
  std::size_t capacity() const { return capacity_; }
  // To at least so many bytes, and at least twice as many as before. The first `kept` stay.
  void grow(std::uint64_t least, std::size_t kept);

 private:
  Budget* budget_;
  void* bytes_ = nullptr;
  std::size_t capacity_ = 0;
};

template <class Item>
class FlatList {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  explicit FlatList(Budget& budget) : storage_(budget) {}
  // It takes exactly the memory that it needs.
  [[gnu::noinline]] FlatList(std::size_t size, const Item& item, Budget& budget)
      : storage_(budget) {
    resize_for_overwrite(size);
    std::fill(begin(), end(), item);
  }

  Budget& budget() const { return storage_.budget(); }
  std::uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  Item* begin() { return static_cast<Item*>(storage_.bytes()); }
  const Item* begin() const { return static_cast<const Item*>(storage_.bytes()); }
  Item* end() { return begin() + size_; }
  const Item* end() const { return begin() + size_; }
  Item& operator[](std::size_t at) { return std::span(begin(), size_)[at]; }
  const Item& operator[](std::size_t at) const { return std::span(begin(), size_)[at]; }

  [[gnu::always_inline]] void push_back(const Item& item) {
    const std::uint32_t at = size_;
    const std::size_t bytes = at * sizeof(Item);
    if (bytes == storage_.capacity()) [[unlikely]]
      storage_.grow(bytes + sizeof(Item), bytes);
    new (begin() + at) Item(item);
    size_ = at + 1;
  }

  Item pop_back() { return begin()[--size_]; }

  // New items have no value until they are given one.
  void resize_for_overwrite(std::size_t size) {
    reserve(size);
    size_ = size;
  }
  void clear() { size_ = 0; }

  void reserve(std::uint64_t size) {
    const std::uint64_t bytes = size * sizeof(Item);
    if (bytes > storage_.capacity()) storage_.grow(bytes, size_ * sizeof(Item));
  }

 private:
  Storage storage_;
  std::uint32_t size_ = 0;
};

}  // namespace statewave
