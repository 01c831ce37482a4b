// A maze in which the walker carries something: keys for its doors, or a number of walls that may
// still be broken. A state is the cell and what is carried. A digit may say what its cell costs.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "puzzles/maze/rules.hpp"

namespace statewave::maze {

class Quest {
 public:
  // Bit 0 stands for key a.
  using Keys = std::uint32_t;
  static constexpr int letters = 10;

  struct State {
    Cell cell;
    Keys keys = 0;
    int breaks = 0;

    bool operator==(const State&) const = default;
  };

  struct Terms {
    // The keys that the board has, if its letters are keys and doors, and whether to hold them all
    // is the goal.
    Keys keys = 0;
    bool has_doors = false;
    bool ends_with_keys = false;
    // The mark of a wall that may be broken, and how many may be.
    char cracked = 0;
    int breaks = 0;
    bool has_costs = false;
  };

  Quest(Maze maze, Terms terms) : maze_(std::move(maze)), terms_(terms) {}

  const Board& board() const { return maze_.board(); }
  Ways ways() const { return maze_.ways(); }
  const Terms& terms() const { return terms_; }

  std::vector<State> starts() const {
    std::vector<State> states;
    for (const auto [cell] : maze_.starts())
      states.push_back({cell, terms_.has_doors ? bit_for(board()[cell], 'a') : 0, terms_.breaks});
    return states;
  }

  bool is_goal(const State& state) const {
    return terms_.ends_with_keys ? state.keys == terms_.keys : maze_.is_goal({state.cell});
  }

  Move<State> move(const State& state, int number) const {
    const Move<Maze::State> step = maze_.move({state.cell}, number);
    if (!step) return step.refusal();
    State next{step->cell, state.keys, state.breaks};
    const char mark = board()[next.cell];
    if (mark == terms_.cracked && --next.breaks < 0) return Refusal{"no-break-left", next.cell};
    if (terms_.has_doors) {
      if ((bit_for(mark, 'A') & ~state.keys) != 0)
        return Refusal{"door-locked", next.cell, mark - 'A'};
      next.keys |= bit_for(mark, 'a');
    }
    return {next, terms_.has_costs && mark >= '0' && mark <= '9' ? mark - '0' : 1};
  }

  static constexpr Keys bit_for(char mark, char first) {
    return mark >= first && mark < first + letters ? Keys{1} << (mark - first) : 0;
  }

 private:
  Maze maze_;
  Terms terms_;
};

}  // namespace statewave::maze
