// HDU 1429. The rest of a state is the letters of the keys held, in alphabetical order.
#pragma once

#include <algorithm>
#include <cctype>

#include "twins/twin.hpp"

namespace twins {

class Escape final : public Twin {
 public:
  explicit Escape(std::istream& input) {
    const int rows = read_number(input);
    const int cols = read_number(input);
    limit_ = read_number(input);
    board_ = Sheet::read(input, rows, cols);
  }

  static std::string random_case(Random& random) {
    const int rows = random.between(2, 20);
    const int cols = random.between(2, 20);
    Sheet board = Sheet::filled(rows, cols, '.');
    board.sprinkle("*", random.between(0, 35), random);
    // Each letter doubles the states, and one letter's doors may have no key.
    board.sprinkle(std::string(1, random.one_of("ABCDEFGHIJ")), 3, random);
    for (int letters = random.between(0, rows * cols <= 60 ? 6 : 3); letters > 0; --letters) {
      const char key = random.one_of("abcdefghij");
      board.sprinkle(std::string(1, static_cast<char>(std::toupper(key))), 6, random);
      board.put(random.spot(rows, cols), key);
      if (random.chance(30)) board.put(random.spot(rows, cols), key);
    }
    board.put_each("@^", random);
    return line({rows, cols, random.between(1, rows + cols)}) + board.text();
  }

  State start() const override { return {board_.find('@'), ""}; }
  bool is_goal(const State& state) const override { return board_.at(state.spot) == '^'; }

  std::optional<State> move(const State& state, char move) const override {
    State next{state.spot.towards(move), state.rest};
    const char mark = board_.at(next.spot);
    if (!board_.has(next.spot) || mark == '*') return std::nullopt;
    const bool held = state.rest.find(static_cast<char>(std::tolower(mark))) != std::string::npos;
    if (std::isupper(mark) != 0 && !held) return std::nullopt;
    if (std::islower(mark) != 0 && !held) next.rest += mark;
    std::ranges::sort(next.rest);
    return next;
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    return route && std::ssize(*route) < limit_ ? std::to_string(route->size()) : "-1";
  }

 private:
  Sheet board_;
  int limit_ = 0;
};

}  // namespace twins
