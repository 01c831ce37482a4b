// An append-only list that grows by chunks. Unlike a vector it never needs its old size again to
// copy into, and unlike a deque it finds an item with a shift and a mask.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

#include "search/flat_list.hpp"

namespace statewave {

template <class Item>
class ChunkedList {
  static_assert(std::is_trivially_destructible_v<Item>);

 public:
  explicit ChunkedList(Budget& budget) : chunks_(budget) {}
  ChunkedList(const ChunkedList&) = delete;
  ChunkedList& operator=(const ChunkedList&) = delete;

  [[gnu::noinline]] ~ChunkedList() {
    for (const Chunk chunk : chunks_) chunks_.budget().deallocate(chunk.items, chunk_bytes);
  }

  std::uint32_t size() const { return size_; }
  Item& operator[](std::uint32_t at) { return chunks_[at / chunk_size].items[at % chunk_size]; }
  const Item& operator[](std::uint32_t at) const {
    return chunks_[at / chunk_size].items[at % chunk_size];
  }

  [[gnu::always_inline]] void push_back(const Item& item) {
    const std::uint32_t at = size_;
    if (at % chunk_size == 0) add_chunk();
    new (last_chunk_ + at % chunk_size) Item(item);
    size_ = at + 1;
  }

 private:
  struct Chunk {
    Item* items;
  };

  static constexpr std::uint32_t chunk_size = 1024;
  static constexpr std::size_t chunk_bytes = chunk_size * sizeof(Item);

  [[gnu::noinline]] void add_chunk() {
    // Room first, so that a chunk is never allocated and then lost.
    chunks_.reserve(chunks_.size() + 1);
    last_chunk_ = static_cast<Item*>(chunks_.budget().allocate(chunk_bytes));
    chunks_.push_back({last_chunk_});
  }

  FlatList<Chunk> chunks_;
  Item* last_chunk_ = nullptr;
  std::uint32_t size_ = 0;
};

}  // namespace statewave
