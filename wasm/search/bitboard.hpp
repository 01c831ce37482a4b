// Sets of cells as bits, so that one shift moves every cell in a set. A board of up to 64 cells is
// a plain std::uint64_t; a larger one is a Bitboard, which has the same operators.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "core/grid.hpp"

namespace statewave {

// A square of `side` cells. Each 64-bit word holds a few whole rows, and each row ends in a spare
// bit that is never a cell, so a sideways shift cannot leak into the next row. Shifts leave litter
// in the spare bits: intersect the result with the open cells.
template <int side>
struct Bitboard {
  static constexpr int stride = side + 1;
  static constexpr int rows_per_word = 64 / stride;
  static constexpr int pair_count = (side + 2 * rows_per_word - 1) / (2 * rows_per_word);

  // Two words: one SIMD register in WebAssembly, and on any host.
  using Pair = std::uint64_t __attribute__((vector_size(16)));

  Pair pairs[pair_count]{};  // NOLINT(*-avoid-c-arrays): a template argument would drop the
                             // attribute

  static constexpr int bit_of(Cell cell) {
    return cell.row / rows_per_word * 64 + cell.row % rows_per_word * stride + cell.col;
  }

  static constexpr Cell cell_at(int bit) {
    return {bit / 64 * rows_per_word + bit % 64 / stride, bit % 64 % stride};
  }

  Bitboard shifted(Direction direction) const {
    // A row that leaves its word enters the neighbouring word at the far end.
    constexpr int wrap = (rows_per_word - 1) * stride;
    return generate([&](int at) -> Pair {
      const Pair pair = pairs[at];
      const Pair before = at > 0 ? pairs[at - 1] : Pair{};
      const Pair after = at + 1 < pair_count ? pairs[at + 1] : Pair{};
      switch (direction) {
        case Direction::up:
          return pair >> stride | __builtin_shufflevector(pair, after, 1, 2) << wrap;
        case Direction::down:
          return pair << stride | __builtin_shufflevector(before, pair, 1, 2) >> wrap;
        case Direction::left:
          return pair >> 1;
        default:
          return pair << 1;
      }
    });
  }

  friend Bitboard operator&(const Bitboard& a, const Bitboard& b) {
    return generate([&](int at) { return a.pairs[at] & b.pairs[at]; });
  }
  friend Bitboard operator|(const Bitboard& a, const Bitboard& b) {
    return generate([&](int at) { return a.pairs[at] | b.pairs[at]; });
  }
  friend Bitboard operator^(const Bitboard& a, const Bitboard& b) {
    return generate([&](int at) { return a.pairs[at] ^ b.pairs[at]; });
  }
  friend Bitboard operator~(const Bitboard& a) {
    return generate([&](int at) { return ~a.pairs[at]; });
  }

  friend bool any(const Bitboard& cells) {
    Pair merged{};
    for (const Pair& pair : cells.pairs) merged |= pair;
#ifdef __wasm_simd128__
    return wasm_v128_any_true(merged);
#else
    return (merged[0] | merged[1]) != 0;
#endif
  }

 private:
  template <class PairAt>
  static Bitboard generate(PairAt pair_at) {
    Bitboard result;
    for (int at = 0; at < pair_count; ++at) result.pairs[at] = pair_at(at);
    return result;
  }
};

constexpr bool any(std::uint64_t cells) { return cells != 0; }

template <class Cells>
using WordsOf = std::array<std::uint64_t, sizeof(Cells) / 8>;

template <class Cells>
Cells only_bit(int bit) {
  WordsOf<Cells> words{};
  words[bit / 64] = std::uint64_t{1} << bit % 64;
  return std::bit_cast<Cells>(words);
}

template <class Cells>
void add_bit(Cells& cells, int bit) {
  cells = cells | only_bit<Cells>(bit);
}

template <class Cells, class Visit>
void for_each_bit(const Cells& cells, Visit visit) {
  int base = 0;
  for (std::uint64_t word : std::bit_cast<WordsOf<Cells>>(cells)) {
    // Subtracting 1 borrows from the lowest set bit, so the AND clears it.
    for (; word != 0; word &= word - 1) visit(base + std::countr_zero(word));
    base += 64;
  }
}

}  // namespace statewave
