// POJ 1475 as a contestant writes it: a priority queue by pushes and then steps, whose entries
// carry their routes, and an array of the states settled.
#include <array>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

struct Entry {
  int pushes = 0;
  int steps = 0;
  int walker = 0;
  int box = 0;
  std::string route;

  auto operator<=>(const Entry&) const = default;
};

// The board is one string, with a wall all round.
std::string solve(const std::string& board, int width) {
  const std::array offsets{-width, width, -1, 1};
  std::vector<char> settled(board.size() * board.size());
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  queue.push({0, 0, static_cast<int>(board.find('S')), static_cast<int>(board.find('B')), ""});
  while (!queue.empty()) {
    const auto [pushes, steps, walker, box, route] = Entry(queue.top());
    queue.pop();
    if (board[box] == 'T') return route;
    if (settled[walker * board.size() + box] != 0) continue;
    settled[walker * board.size() + box] = 1;
    for (int move = 0; move < 4; ++move) {
      const int next = walker + offsets[move];
      const bool is_push = next == box;
      const int moved = is_push ? box + offsets[move] : box;
      if (board[next] == '#' || board[moved] == '#') continue;
      if (settled[next * board.size() + moved] != 0) continue;
      const char letter = is_push ? "NSWE"[move] : "nswe"[move];
      queue.push({pushes + (is_push ? 1 : 0), steps + 1, next, moved, route + letter});
    }
  }
  return "Impossible.";
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  for (int rows = 0, cols = 0, number = 1; std::cin >> rows >> cols && rows != 0; ++number) {
    const std::string wall(cols + 2, '#');
    std::string board = wall;
    for (std::string row; rows-- > 0 && std::cin >> row;) board += '#' + row + '#';
    std::cout << "Maze #" << number << '\n' << solve(board + wall, cols + 2) << "\n\n";
  }
}
