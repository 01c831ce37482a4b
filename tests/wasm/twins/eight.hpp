// POJ 1077. The rest of a state is the whole board.
#pragma once

#include <cctype>

#include "twins/twin.hpp"

namespace twins {

class Eight final : public Twin {
 public:
  explicit Eight(std::istream& input) : board_(Sheet::read(input, 3, 3)) {}

  // A few moves from the goal, since any other board has too many states for a twin.
  static std::string random_case(Random& random) {
    State state{{2, 2}, solved};
    Spot before = state.spot;
    for (int moves = random.between(0, 6); moves > 0;) {
      const auto next = slide(state, random.one_of("URDL"));
      if (!next || next->spot == before) continue;
      before = state.spot;
      state = *next;
      --moves;
    }
    std::string text;
    for (const char tile : state.rest) text += {tile, random.one_of("   \n")};
    return text;
  }

  State start() const override { return {board_.find('x'), board_.cells}; }
  bool is_goal(const State& state) const override { return state.rest == solved; }

  std::optional<State> move(const State& state, char move) const override {
    return slide(state, move);
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    if (!route) return "unsolvable";
    std::string letters;
    for (const char move : *route) letters += static_cast<char>(std::tolower(move));
    return letters;
  }

 private:
  static constexpr const char* solved = "12345678x";

  static std::optional<State> slide(const State& state, char move) {
    Sheet board{3, 3, state.rest};
    const Spot next = state.spot.towards(move);
    if (!board.has(next)) return std::nullopt;
    board.put(state.spot, board.at(next));
    board.put(next, 'x');
    return State{next, board.cells};
  }

  Sheet board_;
};

}  // namespace twins
