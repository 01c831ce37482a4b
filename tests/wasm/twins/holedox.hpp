// POJ 1324. The rest of a state is every segment's row and column as two letters, head first.
#pragma once

#include <algorithm>

#include "twins/twin.hpp"

namespace twins {

class Holedox final : public Twin {
 public:
  explicit Holedox(std::istream& input) {
    const int rows = read_number(input);
    const int cols = read_number(input);
    board_ = Sheet::filled(rows, cols, '.');
    for (int segments = read_number(input); segments > 0; --segments) {
      const Spot spot = read_spot(input);
      if (start_.rest.empty()) start_.spot = spot;
      start_.rest += letters_of(spot);
    }
    for (int stones = read_number(input); stones > 0; --stones) board_.put(read_spot(input), '#');
  }

  static std::string random_case(Random& random) {
    const int rows = random.between(1, 20);
    const int cols = random.between(rows == 1 ? 2 : 1, 20);
    const Sheet board = Sheet::filled(rows, cols, '.');
    // A long snake on a large board has too many states for a twin.
    const int longest = random.between(2, rows * cols <= 40 ? 8 : 4);
    std::vector body{random.spot(rows, cols)};
    const auto is_free = [&](Spot spot) {
      return board.has(spot) && std::ranges::count(body, spot) == 0;
    };
    for (int tries = 0; body.size() < 2 || (std::ssize(body) < longest && tries < 30); ++tries) {
      const Spot next = body.back().towards(random.one_of("URDL"));
      if (is_free(next)) body.push_back(next);
    }
    std::vector<Spot> stones;
    for (int tries = rows * cols * random.between(0, 35) / 100; tries > 0; --tries) {
      const Spot stone = random.spot(rows, cols);
      if (is_free(stone)) stones.push_back(stone);
    }
    return line({rows, cols, static_cast<int>(body.size())}) + lines_of(body) +
           line({static_cast<int>(stones.size())}) + lines_of(stones);
  }

  State start() const override { return start_; }
  bool is_goal(const State& state) const override { return state.spot == Spot{0, 0}; }

  std::optional<State> move(const State& state, char move) const override {
    const Spot head = state.spot.towards(move);
    // The head moves first, so even the tail is in its way.
    if (board_.at(head) != '.' || state.rest.find(letters_of(head)) != std::string::npos) {
      return std::nullopt;
    }
    return State{head, letters_of(head) + state.rest.substr(0, state.rest.size() - 2)};
  }

  std::string answer(int case_number, const std::optional<std::string>& route) const override {
    return "Case " + std::to_string(case_number) + ": " +
           (route ? std::to_string(route->size()) : "-1");
  }

 private:
  static Spot read_spot(std::istream& input) {
    const int row = read_number(input);
    return {row - 1, read_number(input) - 1};
  }

  static std::string letters_of(Spot spot) {
    return {static_cast<char>('A' + spot.row), static_cast<char>('a' + spot.col)};
  }

  static std::string lines_of(const std::vector<Spot>& spots) {
    std::string text;
    for (const Spot spot : spots) text += line({spot.row + 1, spot.col + 1});
    return text;
  }

  Sheet board_;
  State start_;
};

}  // namespace twins
