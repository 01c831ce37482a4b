// The first of two waves: fire, or monsters that may go anywhere. It gives each cell a deadline,
// and the walker's own search may enter a cell only before that.
#pragma once

#include <algorithm>
#include <climits>
#include <string_view>
#include <vector>

#include "core/board.hpp"

namespace statewave::maze {

inline constexpr int never = INT_MAX;

// The step in which what spreads from every `source` reaches each cell. The `walls` stop it.
inline std::vector<int> spread_from(const Board& board, char source, std::string_view walls) {
  std::vector<int> arrivals(board.grid.size(), never);
  std::vector<Cell> queue = board.find_first(source, board.marks.size());
  for (const Cell cell : queue) arrivals[board.grid.index(cell)] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell from = queue[head];
    for (const Direction direction : directions) {
      const Cell next = step(from, direction);
      if (!board.grid.contains(next) || arrivals[board.grid.index(next)] != never) continue;
      if (std::ranges::find(walls, board[next]) != walls.end()) continue;
      arrivals[board.grid.index(next)] = arrivals[board.grid.index(from)] + 1;
      queue.push_back(next);
    }
  }
  return arrivals;
}

}  // namespace statewave::maze
