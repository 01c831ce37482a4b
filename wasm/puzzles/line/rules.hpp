// Points on a line, and jumps between them. A state is a number.
#pragma once

#include <array>
#include <string>

#include "core/move.hpp"
#include "core/way.hpp"
#include "engine/sheet.hpp"

namespace statewave {

// From x to x − 1, x + 1 or 2x.
class Doubling : public OnSheet {
 public:
  using OnSheet::OnSheet;

  static constexpr const auto& ways() { return jumps; }

  Move<State> move(const State& state, int number) const {
    const int x = state.index;
    const int next = std::array{x - 1, x + 1, 2 * x}[number];
    if (!has(next)) return Refusal{"off-the-line", cell_of(state), next};
    return State{next};
  }

  static std::string label(const State& state) { return std::to_string(state.index); }

 private:
  static constexpr std::array jumps{Way{.letter = 'L', .name = "one-back", .sign = "−1"},
                                    Way{.letter = 'R', .name = "one-on", .sign = "+1"},
                                    Way{.letter = 'T', .name = "twice", .sign = "×2"}};
};

// A lift that goes up or down by exactly the number on its floor. Floor 1 is point 0.
class Lift : public OnSheet {
 public:
  using OnSheet::OnSheet;

  static constexpr bool is_searched_by_key = true;

  static constexpr const auto& ways() { return buttons; }

  Move<State> move(const State& state, int number) const {
    const int floor = state.index;
    const int next = floor + (number == 0 ? 1 : -1) * board().values[floor];
    if (!has(next)) return Refusal{"no-such-floor", cell_of(state), next + 1};
    return State{next};
  }

  static std::string label(const State& state) { return std::to_string(state.index + 1); }

 private:
  static constexpr std::array buttons{Way{.letter = 'U', .name = "up", .sign = "+K"},
                                      Way{.letter = 'D', .name = "down", .sign = "−K"}};
};

}  // namespace statewave
