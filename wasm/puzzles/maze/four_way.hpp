// The commonest maze in the form that is quickest to search: a state is its cell's index, and a
// table says which ways out of each cell are open.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "puzzles/maze/puzzle.hpp"

namespace statewave {

class FourWayMaze {
 public:
  struct State {
    int index = 0;

    bool operator==(const State&) const = default;
  };

  static bool can_be(const MazePuzzle& maze) {
    const auto on_wall = [&](const Maze::State& start) { return maze.is_wall(start.cell); };
    return maze.ways().data() == four_ways.data() && maze.board().levels.count == 1 &&
           std::ranges::none_of(maze.starts(), on_wall);
  }

  // The maze must outlive it.
  explicit FourWayMaze(const MazePuzzle& maze);

  const Board& board() const { return maze_->board(); }
  static constexpr const auto& ways() { return four_ways; }
  std::vector<State> starts() const;
  bool is_goal(const State& state) const { return (cells_[state.index] & goal) != 0; }

  Move<State> move(const State& state, int number) const {
    if ((cells_[state.index] >> number & 1) == 0) return Refusal{"wall"};
    const Cell offset = four_ways[number].offset;
    return State{state.index + offset.row * cols_ + offset.col};
  }

  static std::vector<Field> fields() { return {}; }
  static Configuration pack(const State& /*state*/) { return {}; }
  static State unpack(int index, const Configuration& /*nothing*/) { return {index}; }

 private:
  static constexpr std::uint8_t goal = 1 << four_ways.size();

  const MazePuzzle* maze_;
  int cols_;
  // A bit for each move that is open, and one for a goal.
  std::vector<std::uint8_t> cells_;
};

}  // namespace statewave
