// Two vessels and a source. Pour from one into another until the first is empty or the second is
// full. A state is the amounts in the two, which are a row and a column.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"
#include "core/way.hpp"

namespace statewave {

class Jugs {
 public:
  struct State {
    Cell cell;

    bool operator==(const State&) const = default;
  };

  // Vessel 0 is the source: a tap and a drain, or a bottle that holds just what the others lack.
  struct Pouring {
    int from = 0;
    int to = 0;
  };
  // In the order of `ways`.
  static constexpr std::array<Pouring, 6> pourings{
      {{0, 1}, {0, 2}, {1, 0}, {2, 0}, {1, 2}, {2, 1}}};

  // The goal is `wanted` in so many of the vessels, among which only a bottle counts.
  struct Terms {
    std::array<int, 2> sizes{};
    bool has_bottle = false;
    int wanted = 0;
    int vessels = 1;
  };

  Jugs(Board board, Ways ways, Terms terms)
      : board_(std::move(board)), ways_(ways), terms_(terms) {}

  const Board& board() const { return board_; }
  Ways ways() const { return ways_; }
  const Terms& terms() const { return terms_; }
  static std::vector<State> starts() { return {{}}; }

  std::array<int, 3> amounts(const State& state) const {
    const auto [first, second] = state.cell;
    return {terms_.sizes[0] + terms_.sizes[1] - first - second, first, second};
  }

  int holding_wanted(const State& state) const {
    const auto [bottle, first, second] = amounts(state);
    const auto holds = [&](int amount) { return amount == terms_.wanted ? 1 : 0; };
    return (terms_.has_bottle ? holds(bottle) : 0) + holds(first) + holds(second);
  }

  bool is_goal(const State& state) const { return holding_wanted(state) >= terms_.vessels; }

  // The source can always fill a vessel, and always has room for one.
  Move<State> move(const State& state, int number) const {
    const auto [from, to] = pourings[number];
    std::array<int, 3> held = amounts(state);
    const int poured = to == 0 ? held[from] : std::min(held[from], terms_.sizes[to - 1] - held[to]);
    if (poured == 0) return Refusal{"nothing-pours", state.cell};
    held[from] -= poured;
    held[to] += poured;
    return State{{held[1], held[2]}};
  }

 private:
  Board board_;
  Ways ways_;
  Terms terms_;
};

}  // namespace statewave
