// The puzzles whose moves cost 0 or 1.
#pragma once

#include "twins/quests.hpp"

namespace twins {

// AcWing 175. A state is a corner of the squares.
class Wires final : public Twin {
 public:
  explicit Wires(std::istream& input) : squares_(mazes::read_sized(input.ignore(2))) {}

  static std::string random_case(Random& random) {
    return "1\n" + mazes::with_size(mazes::small_sheet(random, "/\\", 70));
  }

  State start() const override { return {}; }
  std::string letters() const override { return "ECZQ"; }
  bool is_weighted() const override { return true; }
  bool is_goal(const State& state) const override {
    return state.spot == Spot{squares_.rows, squares_.cols};
  }

  std::optional<State> move(const State& state, char move) const override {
    if (!squares_.has(crossed(state.spot, move))) return std::nullopt;
    return State{state.spot.towards(rises(move) ? 'U' : 'D').towards(goes_left(move) ? 'L' : 'R'),
                 ""};
  }

  int cost(const State& state, char move) const override {
    return squares_.at(crossed(state.spot, move)) == (move == 'E' || move == 'Z' ? '/' : '\\') ? 0
                                                                                               : 1;
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    return route ? std::to_string(cost_of(*route)) : "NO SOLUTION";
  }

 private:
  static bool rises(char move) { return move == 'E' || move == 'Q'; }
  static bool goes_left(char move) { return move == 'Z' || move == 'Q'; }
  static Spot crossed(Spot from, char move) {
    return {from.row - (rises(move) ? 1 : 0), from.col - (goes_left(move) ? 1 : 0)};
  }

  Sheet squares_;
};

// LeetCode 1368.
class Arrows final : public mazes::Quest {
 public:
  explicit Arrows(std::istream& input) { sheet_ = mazes::read_listed(input, "1234"); }

  static std::string random_case(Random& random) {
    Sheet sheet = mazes::small_sheet(random, "12");
    sheet.sprinkle("1234", 90, random);
    return "grid = " + mazes::listed(mazes::with_some(sheet, '3', random), "") + '\n';
  }

  bool is_weighted() const override { return true; }
  bool is_goal(const State& state) const override {
    return state.spot == Spot{sheet_.rows - 1, sheet_.cols - 1};
  }
  int cost(const State& state, char move) const override {
    return move == "RLDU"[sheet_.at(state.spot) - '1'] ? 0 : 1;
  }
};

// POJ 1475. The rest of a state is the box's row and column, a character each.
class Box final : public Twin {
 public:
  explicit Box(std::istream& input) : sheet_(mazes::read_sized(input)) {}

  static std::string random_case(Random& random) {
    const int rows = random.between(4, 6);
    Sheet sheet = mazes::random_sheet(random, rows, random.between(4, 6), ".#", 15);
    sheet.put(random.spot(rows - 2, sheet.cols - 2).towards('D').towards('R'), 'B');
    for (const char mark : {'S', 'T'}) {
      const std::vector<Spot> free = mazes::all_of(sheet, '.');
      sheet.put(free[random.between(0, static_cast<int>(free.size()) - 1)], mark);
    }
    return mazes::with_size(sheet);
  }

  State start() const override { return {sheet_.find('S'), spelt(sheet_.find('B'))}; }
  std::string letters() const override { return "UDLR"; }
  bool is_weighted() const override { return true; }
  bool is_goal(const State& state) const override { return state.rest == spelt(sheet_.find('T')); }
  int cost(const State& state, char move) const override {
    return spelt(state.spot.towards(move)) == state.rest ? 1 : 0;
  }

  std::optional<State> move(const State& state, char move) const override {
    const bool pushes = cost(state, move) == 1;
    const Spot entered = state.spot.towards(move, pushes ? 2 : 1);
    if (!sheet_.has(entered) || sheet_.at(entered) == '#') return std::nullopt;
    return State{state.spot.towards(move), pushes ? spelt(entered) : state.rest};
  }

  std::string answer(int case_number, const std::optional<std::string>& route) const override {
    std::string text = route ? "" : "Impossible.";
    State state = start();
    for (const char way : route.value_or("")) {
      const std::string compass = cost(state, way) == 1 ? "NSWE" : "nswe";
      text += compass.at(letters().find(way));
      state = move(state, way).value_or(state);
    }
    return "Maze #" + std::to_string(case_number) + '\n' + text + '\n';
  }

 private:
  static std::string spelt(Spot spot) {
    return {static_cast<char>('a' + spot.row), static_cast<char>('a' + spot.col)};
  }

  Sheet sheet_;
};

}  // namespace twins
