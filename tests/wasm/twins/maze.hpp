// Every maze. A state is its spot, and has no rest. Levels lie one under another, as in the input.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "twins/twin.hpp"

namespace twins {

class Maze final : public Twin {
 public:
  struct Step {
    char letter;
    int down;
    int right;
    int levels = 0;
  };
  using Steps = std::vector<Step>;

  static Steps four() { return {{'U', -1, 0}, {'R', 0, 1}, {'D', 1, 0}, {'L', 0, -1}}; }
  static Steps six() {
    return {{'U', -1, 0}, {'R', 0, 1}, {'D', 1, 0}, {'L', 0, -1}, {'P', 0, 0, -1}, {'N', 0, 0, 1}};
  }
  static Steps eight() {
    return {{'U', -1, 0}, {'E', -1, 1}, {'R', 0, 1},  {'C', 1, 1},
            {'D', 1, 0},  {'Z', 1, -1}, {'L', 0, -1}, {'Q', -1, -1}};
  }
  static Steps knights() {
    return {{'A', -2, 1}, {'B', -1, 2}, {'C', 1, 2},   {'D', 2, 1},
            {'E', 2, -1}, {'F', 1, -2}, {'G', -1, -2}, {'H', -2, -1}};
  }

  using Route = std::optional<std::string>;
  using Wording = std::function<std::string(const Maze&, const Route&)>;

  struct Plan {
    Sheet sheet;
    char wall = '#';
    Steps steps = four();
    std::vector<Spot> starts;
    std::vector<Spot> goals;
    Wording wording;
    int levels = 1;
  };

  explicit Maze(Plan plan) : plan_(std::move(plan)) {}

  State start() const override { return starts().front(); }

  std::vector<State> starts() const override {
    std::vector<State> states;
    states.reserve(plan_.starts.size());
    for (const Spot spot : plan_.starts) states.push_back({spot, ""});
    return states;
  }

  std::string letters() const override {
    std::string letters;
    for (const Step& step : plan_.steps) letters += step.letter;
    return letters;
  }

  bool is_goal(const State& state) const override {
    return is_open(state.spot) && std::ranges::count(plan_.goals, state.spot) > 0;
  }

  std::optional<State> move(const State& state, char move) const override {
    const Step step = *std::ranges::find(plan_.steps, move, &Step::letter);
    const int height = plan_.sheet.rows / plan_.levels;
    const int row_in_level = state.spot.row % height + step.down;
    const Spot next{state.spot.row + step.down + step.levels * height, state.spot.col + step.right};
    if (row_in_level < 0 || row_in_level >= height) return std::nullopt;
    if (!is_open(state.spot) || !is_open(next)) return std::nullopt;
    return State{next, ""};
  }

  std::string answer(int /*case_number*/, const Route& route) const override {
    return plan_.wording(*this, route);
  }

  std::vector<Spot> spots_along(const std::string& route) const {
    std::vector<Spot> spots{start().spot};
    for (const char letter : route)
      spots.push_back(move({spots.back(), ""}, letter).value_or(State()).spot);
    return spots;
  }

  // By relaxing every move until nothing changes. -1 is out of reach.
  std::vector<std::vector<int>> distances() const {
    std::map<State, int> known;
    for (const State& state : starts()) known[state] = 0;
    for (std::map<State, int> before; before != known;) {
      before = known;
      for (const auto& [state, steps] : before) {
        for (const char letter : letters()) {
          if (const auto next = move(state, letter)) known.emplace(*next, steps + 1);
        }
      }
    }
    std::vector table(plan_.sheet.rows, std::vector(plan_.sheet.cols, -1));
    for (const auto& [state, steps] : known) table[state.spot.row][state.spot.col] = steps;
    return table;
  }

 private:
  bool is_open(Spot spot) const {
    return plan_.sheet.has(spot) && plan_.sheet.at(spot) != plan_.wall;
  }

  Plan plan_;
};

}  // namespace twins
