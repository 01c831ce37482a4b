#include "puzzles/maze/four_way.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace statewave {

FourWayMaze::FourWayMaze(const MazePuzzle& maze)
    : maze_(&maze), cols_(maze.board().grid.cols), cells_(maze.board().marks.size()) {
  const Grid grid = maze.board().grid;
  const char wall = maze.wall();
  for (int row = 0; row < grid.rows; ++row) {
    for (int number = 0; number < std::ssize(four_ways); ++number) {
      // The run of this row's cells from which the move stays on the board.
      const Cell offset = four_ways[number].offset;
      const Cell first{row, std::max(0, -offset.col)};
      const int length = grid.cols - std::abs(offset.col);
      if (!grid.contains(first + offset)) continue;
      const char* const ahead = &maze.board().marks[grid.index(first + offset)];
      std::uint8_t* const run = cells_.data() + grid.index(first);
      const std::uint8_t open = 1 << number;
      for (int at = 0; at < length; ++at)
        run[at] |= ahead[at] != wall && ahead[at] != gap ? open : 0;
    }
  }
  for (const Maze::State& each : maze.goals()) cells_[grid.index(each.cell)] |= goal;
}

std::vector<FourWayMaze::State> FourWayMaze::starts() const {
  std::vector<State> states;
  for (const Maze::State& start : maze_->starts())
    states.push_back({board().grid.index(start.cell)});
  return states;
}

}  // namespace statewave
