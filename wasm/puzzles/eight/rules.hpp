// Sliding tiles, such as the eight puzzle. Slide them into the goal's order by moving the blank. A
// state is the blank's cell and the order of the tiles.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/space.hpp"

namespace statewave {

// An octal digit of `goal_order` is three bits, and so one tile.
template <int rows, int goal_blank, std::uint32_t goal_order>
class Tiles {
 public:
  // The tiles row by row, skipping the blank: three bits each for 1 to 8, the first lowest.
  using Order = std::uint32_t;

  struct State {
    Cell cell;
    Order order = 0;

    bool operator==(const State&) const = default;
  };

  static constexpr Grid grid{rows, 3};
  static constexpr int tiles = grid.size() - 1;
  static constexpr State goal{grid.cell(goal_blank), goal_order};

  Tiles(Board board, Cell blank) : board_(std::move(board)), start_{blank} {
    for (int place = 0; place < tiles; ++place) {
      start_.order |= static_cast<Order>(board_[cell_of(start_, place)] - '1') << 3 * place;
    }
  }

  const Board& board() const { return board_; }
  static constexpr const auto& ways() { return four_ways; }
  std::vector<State> starts() const { return {start_}; }
  static bool is_goal(const State& state) { return state == goal; }

  // A tile that slides along a row keeps its place in the order. One that slides along a column
  // jumps over the two between.
  static Move<State> move(const State& state, int number) {
    const Direction direction = directions[number];
    const Cell next = step(state.cell, direction);
    if (!grid.contains(next)) return Refusal{"edge", next};
    if (direction == Direction::up) return State{next, rotated(state.order, grid.index(next), 1)};
    if (direction == Direction::down) {
      return State{next, rotated(state.order, grid.index(state.cell), 2)};
    }
    return State{next, state.order};
  }

  // The pairs of tiles that have the larger first. A jump over two tiles changes their number by 0
  // or 2, so it is odd in the goal just when it is odd in every board that can be solved.
  static int inversions(Order order) {
    int pairs = 0;
    for (int later = 0; later < tiles; ++later) {
      for (int place = 0; place < later; ++place) {
        if (tile_at(order, place) > tile_at(order, later)) ++pairs;
      }
    }
    return pairs;
  }

  static constexpr int tile_at(Order order, int place) {
    return 1 + static_cast<int>(order >> 3 * place & 7);
  }

  static constexpr Cell cell_of(const State& state, int place) {
    return grid.cell(place < grid.index(state.cell) ? place : place + 1);
  }

 private:
  // Of the three tiles from `place` on, the first `count` go behind the others.
  static Order rotated(Order order, int place, int count) {
    const Order three = order >> 3 * place & 0777;
    const Order turned = (three >> 3 * count | three << (9 - 3 * count)) & 0777;
    return order ^ (three ^ turned) << 3 * place;
  }

  Board board_;
  State start_;
};

using Eight = Tiles<3, 8, 076543210>;

}  // namespace statewave
