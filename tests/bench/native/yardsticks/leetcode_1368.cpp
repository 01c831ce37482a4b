// LeetCode 1368 as a contestant writes it: a deque, and an array of costs.
#include <array>
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr std::array down{0, 0, 1, -1};
constexpr std::array right{1, -1, 0, 0};

int solve(const std::vector<std::string>& arrows) {
  const auto rows = static_cast<int>(arrows.size());
  const auto cols = static_cast<int>(arrows[0].size());
  std::vector costs(rows, std::vector(cols, INT_MAX));
  std::deque<std::pair<int, int>> queue{{0, 0}};
  costs[0][0] = 0;
  while (!queue.empty()) {
    const auto [row, col] = queue.front();
    queue.pop_front();
    for (int move = 0; move < 4; ++move) {
      const int r = row + down[move];
      const int c = col + right[move];
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      const bool is_free = arrows[row][col] == '1' + move;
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
  return costs.back().back();
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::vector<std::string> arrows;
  for (std::string listed; std::getline(std::cin, listed, ']');) {
    std::erase_if(listed, [](char symbol) { return symbol < '1' || symbol > '4'; });
    if (!listed.empty()) arrows.push_back(listed);
  }
  if (!arrows.empty()) std::cout << solve(arrows) << '\n';
}
