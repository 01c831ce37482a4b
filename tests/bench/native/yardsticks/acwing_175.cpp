// AcWing 175 as a contestant writes it: a deque, and an array of costs.
#include <algorithm>
#include <array>
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr std::array down{-1, 1, 1, -1};
constexpr std::array right{1, 1, -1, -1};

int solve(const std::vector<std::string>& wires, int rows, int cols) {
  std::vector costs(rows + 1, std::vector(cols + 1, INT_MAX));
  std::deque<std::pair<int, int>> queue{{0, 0}};
  costs[0][0] = 0;
  while (!queue.empty()) {
    const auto [row, col] = queue.front();
    queue.pop_front();
    if (row == rows && col == cols) break;
    for (int move = 0; move < 4; ++move) {
      const int r = row + down[move];
      const int c = col + right[move];
      if (r < 0 || r > rows || c < 0 || c > cols) continue;
      const char wire = wires[std::min(r, row)][std::min(c, col)];
      const bool is_free = wire == (down[move] == right[move] ? '\\' : '/');
      const int cost = costs[row][col] + (is_free ? 0 : 1);
      if (cost >= costs[r][c]) continue;
      costs[r][c] = cost;
      if (is_free) {
        queue.emplace_front(r, c);
      } else {
        queue.emplace_back(r, c);
      }
    }
  }
  return costs[rows][cols];
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int cases = 0;
  std::cin >> cases;
  for (int rows = 0, cols = 0; cases-- > 0 && std::cin >> rows >> cols;) {
    std::vector<std::string> wires(rows);
    for (std::string& row : wires) std::cin >> row;
    const int cost = solve(wires, rows, cols);
    std::cout << (cost == INT_MAX ? "NO SOLUTION" : std::to_string(cost)) << '\n';
  }
}
