// Sets of cells as bits, so that one shift moves every cell in a set. A board of up to 64 cells is
// a plain std::uint64_t; a larger one is a Bitboard, which has the same bitwise operators.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "core/grid.hpp"

namespace statewave {

// As on a chessboard: 0 or 1. A step always changes it, so all of a layer is on one colour.
constexpr int colour_of(Cell cell) { return (cell.row + cell.col) % 2; }

// Cells of one colour on a square of `side` cells. Two rows have that colour in alternate columns,
// so they share one line of bits. Each 64-bit word holds a few whole lines, and each line ends in a
// spare bit, so a sideways shift cannot leak into the next. Shifts leave litter off the board:
// intersect the result with the open cells.
template <int side>
struct Bitboard {
  static constexpr int stride = side + 1;
  static constexpr int lines_per_word = 64 / stride;
  static constexpr int pair_count = (side + 4 * lines_per_word - 1) / (4 * lines_per_word);

  // Two words: one SIMD register in WebAssembly, and on any host.
  using Pair = std::uint64_t __attribute__((vector_size(16)));

  // NOLINTNEXTLINE(*-avoid-c-arrays): a template argument would drop the attribute
  Pair pairs[pair_count]{};

  static constexpr int bit_of(Cell cell) {
    const int line = cell.row / 2;
    return line / lines_per_word * 64 + line % lines_per_word * stride + cell.col;
  }

  static constexpr Cell cell_at(int bit, int colour) {
    const int line = bit / 64 * lines_per_word + bit % 64 / stride;
    const int col = bit % 64 % stride;
    return {2 * line + (col + colour) % 2, col};
  }

  // These cells, which are of that colour, after a step.
  Bitboard shifted(Direction direction, int colour) const {
    // A line that leaves its word enters the neighbouring word at the far end.
    constexpr int wrap = (lines_per_word - 1) * stride;
    constexpr std::uint64_t even = even_columns();
    const std::uint64_t upper_row = colour == 0 ? even : ~even;
    return generate([&](int at) -> Pair {
      const Pair pair = pairs[at];
      const Pair before = at > 0 ? pairs[at - 1] : Pair{};
      const Pair after = at + 1 < pair_count ? pairs[at + 1] : Pair{};
      // Only the upper of a line's rows leaves it by going up, and the lower by going down.
      switch (direction) {
        case Direction::up: {
          const Pair line = pair >> stride | __builtin_shufflevector(pair, after, 1, 2) << wrap;
          return (line & upper_row) | (pair & ~upper_row);
        }
        case Direction::down: {
          const Pair line = pair << stride | __builtin_shufflevector(before, pair, 1, 2) >> wrap;
          return (line & ~upper_row) | (pair & upper_row);
        }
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
  static constexpr std::uint64_t even_columns() {
    std::uint64_t word = 0;
    for (int bit = 0; bit < 64; ++bit) word |= std::uint64_t{bit % stride % 2 == 0} << bit;
    return word;
  }

  template <class PairAt>
  static Bitboard generate(PairAt pair_at) {
    Bitboard result;
    for (int at = 0; at < pair_count; ++at) result.pairs[at] = pair_at(at);
    return result;
  }
};

constexpr bool any(std::uint64_t cells) { return cells != 0; }

// How many sets it takes to cover a board.
template <class Cells>
inline constexpr int colours_of = std::is_integral_v<Cells> ? 1 : 2;

template <class Cells>
using ByColour = std::array<Cells, colours_of<Cells>>;

template <class Cells>
using WordsOf = std::array<std::uint64_t, sizeof(Cells) / 8>;

template <class Cells>
Cells only_bit(int bit) {
  const std::uint64_t word = std::uint64_t{1} << bit % 64;
  if constexpr (std::is_integral_v<Cells>) {
    return word;
  } else {
    WordsOf<Cells> words{};
    words[bit / 64] = word;
    return std::bit_cast<Cells>(words);
  }
}

template <int side>
void add_cell(std::array<Bitboard<side>, 2>& cells, Cell cell) {
  Bitboard<side>& own = cells[colour_of(cell)];
  own = own | only_bit<Bitboard<side>>(Bitboard<side>::bit_of(cell));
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
