// CSES 1193. A state is its spot, and has no rest.
#pragma once

#include "twins/twin.hpp"

namespace twins {

class Labyrinth final : public Twin {
 public:
  explicit Labyrinth(std::istream& input) {
    const int rows = read_number(input);
    const int cols = read_number(input);
    board_ = Sheet::read(input, rows, cols);
  }

  static std::string random_case(Random& random) {
    const int rows = random.between(1, 24);
    const int cols = random.between(rows == 1 ? 2 : 1, 24);
    Sheet board = Sheet::filled(rows, cols, '.');
    board.sprinkle("#", random.between(0, 45), random);
    board.put_each("AB", random);
    return line({rows, cols}) + board.text();
  }

  State start() const override { return {board_.find('A'), ""}; }
  bool is_goal(const State& state) const override { return board_.at(state.spot) == 'B'; }

  std::optional<State> move(const State& state, char move) const override {
    const Spot next = state.spot.towards(move);
    if (!board_.has(next) || board_.at(next) == '#') return std::nullopt;
    return State{next, ""};
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    return route ? "YES\n" + std::to_string(route->size()) + '\n' + *route : "NO";
  }

 private:
  Sheet board_;
};

}  // namespace twins
