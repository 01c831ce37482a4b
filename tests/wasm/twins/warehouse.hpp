// POJ 2946. The rest of a state is the whole board, with 1 for the cells under fallen crates.
#pragma once

#include "twins/twin.hpp"

namespace twins {

class Warehouse final : public Twin {
 public:
  explicit Warehouse(std::istream& input) {
    const int n = read_number(input);
    start_.row = read_number(input) - 1;
    start_.col = read_number(input) - 1;
    board_ = Sheet::read(input, n, n);
  }

  static std::string random_case(Random& random) {
    const int n = random.chance(10) ? random.between(1, 4) : random.between(5, 8);
    Sheet board = Sheet::filled(n, n, '.');
    for (char& cell : board.cells) {
      if (random.chance(30)) cell = random.one_of("2222234");
    }
    const Spot start = random.spot(n, n);
    board.put(start, random.one_of("223"));
    // An exit nearby would end most searches before many crates have fallen.
    const Spot far_corner{start.row < n / 2 ? n - 1 : 0, start.col < n / 2 ? n - 1 : 0};
    board.put(random.chance(70) ? far_corner : random.spot(n, n), 'E');
    return line({n, start.row + 1, start.col + 1}) + board.text();
  }

  State start() const override { return {start_, board_.cells}; }
  bool is_goal(const State& state) const override { return board_.at(state.spot) == 'E'; }

  std::optional<State> move(const State& state, char move) const override {
    Sheet board{board_.rows, board_.cols, state.rest};
    const Spot next = state.spot.towards(move);
    if (!board.has(next)) return std::nullopt;
    if (board.at(next) != '.') return State{next, board.cells};

    const char underfoot = board.at(state.spot);
    if (underfoot < '2' || underfoot > '4') return std::nullopt;
    for (int steps = 1; steps <= underfoot - '0'; ++steps) {
      if (board.at(state.spot.towards(move, steps)) != '.') return std::nullopt;
      board.put(state.spot.towards(move, steps), '1');
    }
    board.put(state.spot, '.');
    return State{next, board.cells};
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    return route ? std::to_string(route->size()) : "Impossible.";
  }

 private:
  Spot start_;
  Sheet board_;
};

}  // namespace twins
