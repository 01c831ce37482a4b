// The memory that searches may hold between them. Their containers allocate through it, and an
// allocation that would pass the limit throws std::bad_alloc, as a real shortage does.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <new>

namespace statewave {

inline constexpr std::uint64_t megabyte = 1 << 20;

class Budget final : public std::pmr::memory_resource {
 public:
  explicit Budget(std::uint64_t limit = 1024 * megabyte) noexcept : limit_(limit) {}

  void set_limit(std::uint64_t limit) { limit_ = limit; }
  // For memory that a search's puzzle holds on its behalf.
  void require_room(std::uint64_t bytes) const {
    if (used_ + bytes > limit_) throw std::bad_alloc();
  }
  std::uint64_t used() const { return used_; }
  std::uint64_t peak() const { return peak_; }

 private:
  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    if (used_ + bytes > limit_) throw std::bad_alloc();
    void* memory = ::operator new(bytes, std::align_val_t{alignment});
    used_ += bytes;
    peak_ = std::max(peak_, used_);
    return memory;
  }

  void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override {
    ::operator delete(memory, std::align_val_t{alignment});
    used_ -= bytes;
  }

  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::uint64_t limit_;
  std::uint64_t used_ = 0;
  std::uint64_t peak_ = 0;
};

}  // namespace statewave
