// A finished layer of the set-wise search, packed for keeping. These take most of its memory.
// The configurations' numbers are bits, in blocks of 64, and their cells follow in that order.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <span>
#include <type_traits>

#include "search/bitboard.hpp"
#include "search/flat_list.hpp"
#include "search/set_layer.hpp"

namespace statewave {

// Which configurations a layer holds.
class Members {
 public:
  Members(std::span<const std::uint32_t> rising_numbers, Budget& budget);

  // Visits each one's number, and its place among the members. `among(n)` gives a bit for each of
  // the 64 numbers from 64n on, which says whether to visit it.
  void each(const auto& among, const auto& visit) const {
    for (const Block& block : blocks_) {
      for_each_bit(block.members & among(block.index),
                   [&](int bit) { visit(64 * block.index + bit, block.place_of(bit)); });
    }
  }

  std::optional<std::uint32_t> place_of(std::uint32_t number) const;

 private:
  struct Block {
    std::uint64_t members = 0;
    std::uint32_t index = 0;
    std::uint32_t members_before = 0;

    std::uint32_t place_of(int bit) const {
      return members_before + std::popcount(members & ((std::uint64_t{1} << bit) - 1));
    }
  };

  // Only those that have a member.
  FlatList<Block> blocks_;
};

template <class Cells>
class StoredLayer {
 public:
  StoredLayer(const SetLayer<Cells>& layer, Budget& budget)
      : members_(layer.configurations, budget), cells_(budget) {
    cells_.resize_for_overwrite(layer.size());
    if constexpr (is_folded) {
      std::ranges::transform(layer.cells, cells_.begin(), fold);
      reached_ = std::accumulate(layer.cells.begin(), layer.cells.end(), Cells{}, std::bit_or());
    } else {
      std::ranges::copy(layer.cells, cells_.begin());
    }
  }

  const Members& members() const { return members_; }

  Cells cells_at(std::uint32_t place) const {
    if constexpr (is_folded) {
      return unfold(cells_[place]) & reached_;
    } else {
      return cells_[place];
    }
  }

 private:
  // A layer lies on one colour of a chessboard, and bits 2k and 2k + 1 of a word are cells of
  // different colours. So one bit does for the pair. A Bitboard holds one colour as it is.
  static constexpr bool is_folded = std::is_integral_v<Cells>;
  static constexpr std::uint64_t even_bits = 0x5555'5555'5555'5555;

  static std::uint32_t fold(std::uint64_t cells) {
    const std::uint64_t pairs = (cells | cells >> 1) & even_bits;
    return static_cast<std::uint32_t>(pairs | pairs >> 31);
  }
  // Both cells of each pair.
  static std::uint64_t unfold(std::uint64_t folded) {
    return ((folded | folded << 31) & even_bits) * 0b11;
  }

  Members members_;
  FlatList<std::conditional_t<is_folded, std::uint32_t, Cells>> cells_;
  // All of a folded layer's cells together.
  std::uint64_t reached_ = 0;
};

}  // namespace statewave
