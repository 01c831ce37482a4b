// Escape's moves for all the cells that are reached with one set of keys. The keys say which cells
// are open, and only a step onto a new key leads to another set.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "puzzles/escape/puzzle.hpp"
#include "search/setwise_search.hpp"

namespace statewave {

template <>
class SetMoves<EscapePuzzle> {
  using Keys = Escape::Keys;

 public:
  using Cells = Bitboard<EscapePuzzle::most_side>;
  static constexpr bool few_configurations = true;

  explicit SetMoves(const Escape& rules) {
    const Board& board = rules.board();
    for (int index = 0; index < board.grid.size(); ++index) {
      const char mark = board.marks[index];
      if (mark == '*') continue;
      const Cell cell = board.grid.cell(index);
      const Keys door = Escape::needed_for(mark);
      const Keys key = Escape::given_by(mark);
      ByColour<Cells>& kind = door != 0 ? doors_[letter(door)] : floor_;
      add_cell(key != 0 ? keys_[letter(key)] : kind, cell);
    }
  }

  static int bit_of(Cell cell) { return Cells::bit_of(cell); }
  static Cell cell_at(int bit, int colour) { return Cells::cell_at(bit, colour); }

  void move_all(std::uint32_t number, const Cells& walkers, int colour, auto& front) const {
    const auto held = static_cast<Keys>(front.configuration(number)[0]);
    const Cells near = neighbours(walkers, colour);
    const int onto = 1 - colour;
    Cells open = floor_[onto];
    for (int key = 0; key < Escape::letters; ++key) {
      if ((held >> key & 1) != 0) {
        open = open | keys_[key][onto] | doors_[key][onto];
      } else if (const Cells found = near & keys_[key][onto]; any(found)) {
        front.arrive(front.number_of({held | Keys{1} << key}), found);
      }
    }
    front.arrive(number, near & open);
  }

  // A key underfoot may have been held before, or not.
  void undo_all(const Configuration& held, const Cells& walkers, int colour, auto visit) const {
    visit(held, neighbours(walkers, colour));
    for (int key = 0; key < Escape::letters; ++key) {
      if (const Cells finders = walkers & keys_[key][colour]; any(finders)) {
        visit({held[0] ^ Keys{1} << key}, neighbours(finders, colour));
      }
    }
  }

 private:
  static int letter(Keys key) { return std::countr_zero(key); }

  static Cells neighbours(const Cells& cells, int colour) {
    const auto go = [&](Direction direction) { return cells.shifted(direction, colour); };
    return go(Direction::up) | go(Direction::right) | go(Direction::down) | go(Direction::left);
  }

  ByColour<Cells> floor_;
  std::array<ByColour<Cells>, Escape::letters> keys_;
  std::array<ByColour<Cells>, Escape::letters> doors_;
};

}  // namespace statewave
