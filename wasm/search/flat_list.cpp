#include "search/flat_list.hpp"

#include <cstring>

namespace statewave {
namespace {

// A cache line, so that no record of that size lies across two.
constexpr std::size_t alignment = 64;

}  // namespace

Storage::Storage(Storage&& other) noexcept
    : budget_(other.budget_),
      bytes_(std::exchange(other.bytes_, nullptr)),
      capacity_(std::exchange(other.capacity_, 0)) {}

Storage& Storage::operator=(Storage&& other) noexcept {
  std::swap(budget_, other.budget_);
  std::swap(bytes_, other.bytes_);
  std::swap(capacity_, other.capacity_);
  return *this;
}

Storage::~Storage() {
  if (bytes_ != nullptr) budget_->deallocate(bytes_, capacity_, alignment);
}

void Storage::grow(std::uint64_t least, std::size_t kept) {
  const std::uint64_t capacity = std::max(least, std::uint64_t{2} * capacity_);
  // In WebAssembly a size has 32 bits.
  if (capacity > static_cast<std::uint64_t>(PTRDIFF_MAX)) throw std::bad_alloc();
  Storage larger(*budget_);
  larger.bytes_ = budget_->allocate(capacity, alignment);
  larger.capacity_ = capacity;
  if (kept > 0) std::memcpy(larger.bytes_, bytes_, kept);
  *this = std::move(larger);
}

}  // namespace statewave
