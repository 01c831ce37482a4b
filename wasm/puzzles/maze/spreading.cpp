#include "puzzles/maze/spreading.hpp"

#include <array>

namespace statewave::maze {

std::vector<int> spread_from(const Board& board, char source, std::string_view walls) {
  std::array<bool, UCHAR_MAX + 1> is_wall{};
  for (const unsigned char wall : walls) is_wall[wall] = true;
  std::vector<int> arrivals(board.grid.size(), never);
  std::vector<Cell> queue = board.find_first(source, board.marks.size());
  for (const Cell cell : queue) arrivals[board.grid.index(cell)] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell from = queue[head];
    for (const Direction direction : directions) {
      const Cell next = step(from, direction);
      if (!board.grid.contains(next) || arrivals[board.grid.index(next)] != never) continue;
      if (is_wall[static_cast<unsigned char>(board[next])]) continue;
      arrivals[board.grid.index(next)] = arrivals[board.grid.index(from)] + 1;
      queue.push_back(next);
    }
  }
  return arrivals;
}

}  // namespace statewave::maze
