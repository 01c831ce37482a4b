// POJ 3322. The block is a box, and the rest of a state is its size: rows, columns and height.
#pragma once

#include <utility>

#include "twins/twin.hpp"

namespace twins {

class Bloxorz final : public Twin {
 public:
  explicit Bloxorz(std::istream& input) {
    const int rows = read_number(input);
    const int cols = read_number(input);
    board_ = Sheet::read(input, rows, cols);
  }

  static std::string random_case(Random& random) {
    const int rows = random.between(3, 14);
    const int cols = random.between(3, 14);
    Sheet board = Sheet::filled(rows, cols, '.');
    board.sprinkle("#E", random.between(0, 35), random);
    board.put_each("XO", random);
    const Spot other_end = board.find('X').towards(random.one_of("URDL"));
    if (random.chance(60) && board.at(other_end) == '.') board.put(other_end, 'X');
    return line({rows, cols}) + board.text();
  }

  State start() const override {
    const Spot corner = board_.find('X');
    if (board_.at(corner.towards('D')) == 'X') return {corner, "211"};
    if (board_.at(corner.towards('R')) == 'X') return {corner, "121"};
    return {corner, upright};
  }

  bool is_goal(const State& state) const override {
    return state.rest == upright && board_.at(state.spot) == 'O';
  }

  std::optional<State> move(const State& state, char move) const override {
    // Tipping over trades the box's height with its length along the move.
    const int along = move == 'U' || move == 'D' ? 0 : 1;
    State next = state;
    std::swap(next.rest[along], next.rest[2]);
    const State& nearer_origin = move == 'U' || move == 'L' ? next : state;
    next.spot = state.spot.towards(move, nearer_origin.rest[along] - '0');

    for (int row = 0; row < next.rest[0] - '0'; ++row) {
      for (int col = 0; col < next.rest[1] - '0'; ++col) {
        const Spot under{next.spot.row + row, next.spot.col + col};
        if (!board_.has(under) || board_.at(under) == '#') return std::nullopt;
      }
    }
    if (next.rest == upright && board_.at(next.spot) == 'E') return std::nullopt;
    return next;
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    return route ? std::to_string(route->size()) : "Impossible";
  }

 private:
  static constexpr const char* upright = "112";

  Sheet board_;
};

}  // namespace twins
