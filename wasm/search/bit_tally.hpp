// Counts, for each bit, how many of a list of sets have it, without visiting the bits one by one.
// The counters are written in binary across whole sets: plane k holds bit k of every counter, so
// one adder made of AND and XOR adds for all cells at once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "search/bitboard.hpp"

namespace statewave {

template <class Cells>
class BitTally {
 public:
  using Counts = std::array<std::uint32_t, 8 * sizeof(Cells)>;

  static Counts of(std::span<const Cells> sets) {
    BitTally tally;
    constexpr std::size_t block = 1 << block_planes;
    for (; sets.size() >= block; sets = sets.subspan(block)) {
      tally.add(block_planes, tally.add_block<block_planes>(sets.data()));
    }
    for (const Cells& set : sets) tally.add(0, set);
    return tally.counts();
  }

 private:
  static constexpr int block_planes = 4;

  // Adds 2^planes sets into the lowest planes and returns what they carry out: Harley and Seal's
  // method, which takes five operations a set and no branch.
  template <int planes>
  Cells add_block(const Cells* sets) {
    if constexpr (planes == 0) {
      return *sets;
    } else {
      const Cells a = add_block<planes - 1>(sets);
      const Cells b = add_block<planes - 1>(sets + (1 << (planes - 1)));
      Cells& sum = planes_[planes - 1];
      const Cells carry = (a & b) | ((a ^ b) & sum);
      sum = a ^ b ^ sum;
      return carry;
    }
  }

  void add(int plane, Cells carry) {
    for (; any(carry); ++plane) {
      const Cells before = planes_[plane];
      planes_[plane] = before ^ carry;
      carry = before & carry;
    }
  }

  Counts counts() const {
    Counts counts{};
    for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
      for_each_bit(planes_[plane], [&](int bit) { counts[bit] += std::uint32_t{1} << plane; });
    }
    return counts;
  }

  std::array<Cells, 32> planes_{};
};

}  // namespace statewave
