// The magic sheet: eight tiles in two rows, and three ways to shuffle them. A state is their order,
// read clockwise from the top left.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"
#include "core/way.hpp"

namespace statewave {

class Magic {
 public:
  using Order = std::array<std::uint8_t, 8>;

  struct State {
    // That of tile 1.
    Cell cell;
    Order order{};

    bool operator==(const State&) const = default;
  };

  static constexpr Order first_order{1, 2, 3, 4, 5, 6, 7, 8};

  explicit Magic(Order target) : board_(sheet_of(first_order)), target_(target) {}

  const Board& board() const { return board_; }
  static constexpr const auto& ways() { return shuffles; }
  static std::vector<State> starts() { return {with(first_order)}; }
  bool is_goal(const State& state) const { return state.order == target_; }

  static Move<State> move(const State& state, int number) {
    // For each place, where its tile comes from.
    constexpr std::array<Order, 3> sources{
        {{7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}}};
    Order next{};
    for (int place = 0; place < 8; ++place) next[place] = state.order[sources[number][place]];
    return with(next);
  }

  static Cell cell_of(int place) { return place < 4 ? Cell{0, place} : Cell{1, 7 - place}; }
  static State with(const Order& order) {
    return {cell_of(static_cast<int>(std::ranges::find(order, 1) - order.begin()) % 8), order};
  }

  static Board sheet_of(const Order& order) {
    Board board = Board::filled({2, 4}, '.');
    for (int place = 0; place < 8; ++place)
      board[cell_of(place)] = static_cast<char>('0' + order[place]);
    return board;
  }

 private:
  static constexpr std::array shuffles{Way{.letter = 'A', .name = "swap-rows", .sign = "A"},
                                       Way{.letter = 'B', .name = "last-to-front", .sign = "B"},
                                       Way{.letter = 'C', .name = "turn-middle", .sign = "C"}};

  Board board_;
  Order target_;
};

}  // namespace statewave
