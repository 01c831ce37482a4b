// Snake's moves for all the heads that have one shape of body. Whether the body is in the way
// depends on the shape alone, and whether a wall is on the cell alone.
#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/snake.hpp"
#include "search/setwise_search.hpp"

namespace statewave {

template <>
class SetMoves<Snake> {
  using State = Snake::State;

 public:
  using Cells = Bitboard<15>;
  static constexpr bool short_configuration = true;

  explicit SetMoves(const Snake& rules)
      : rules_(rules),
        link_bits_(layout_of(rules).configuration_bits()),
        free_directions_(std::size_t{1} << link_bits_, not_yet_known) {
    const Board& board = rules.board();
    for (int index = 0; index < board.grid.size(); ++index) {
      if (board.marks[index] != '#') open_ = open_ | only_bit<Cells>(bit_of(board.grid.cell(index)));
    }
  }

  static int bit_of(Cell cell) { return Cells::bit_of(cell); }
  static Cell cell_at(int bit) { return Cells::cell_at(bit); }

  template <class Stay, class Change>
  void move_all(Configuration shape, Cells heads, Stay /*stay*/, Change change) {
    const auto links = static_cast<Snake::Links>(shape[0]);
    const unsigned free = free_directions(links);
    const auto go = [&](Direction direction) {
      if ((free >> number_of(direction) & 1) == 0) return;
      change({rules_.slide(links, direction)}, heads.shifted(direction) & open_);
    };
    // Spelled out, so that each shift is compiled for its own direction.
    go(Direction::up);
    go(Direction::right);
    go(Direction::down);
    go(Direction::left);
  }

  // The head goes back to the neck. The tail's last link has been forgotten, so it may be any.
  std::vector<State> origins(const State& state, Direction direction) const {
    std::vector<State> origins;
    for (const Direction last_link : directions) {
      origins.push_back({step(state.cell, opposite(direction)),
                         state.links >> 2 | number_of(last_link) << (link_bits_ - 2)});
    }
    return origins;
  }

 private:
  static constexpr std::uint8_t not_yet_known = 0xFF;

  // A bit for each direction in which the body is not in the way, asked of the rules once a shape.
  unsigned free_directions(Snake::Links links) {
    std::uint8_t& free = free_directions_[links];
    if (free == not_yet_known) {
      free = 0;
      for (const Direction direction : directions) {
        if (!rules_.segment_ahead(links, direction)) free |= 1 << number_of(direction);
      }
    }
    return free;
  }

  const Snake& rules_;
  int link_bits_;
  std::vector<std::uint8_t> free_directions_;
  Cells open_;
};

}  // namespace statewave
