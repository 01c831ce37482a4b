// CSES 1193 as a contestant writes it: a queue, and an array of the move that entered each cell.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr std::array down{-1, 0, 1, 0};
constexpr std::array right{0, 1, 0, -1};

std::string solve(const std::vector<std::string>& board, int rows, int cols) {
  // The move's number plus one, so that zero means not visited.
  std::vector<char> entered_by(board.size() * cols);
  std::queue<std::pair<int, int>> queue;
  for (int row = 0; row < rows; ++row) {
    const auto col = static_cast<int>(board[row].find('A'));
    if (col < 0) continue;
    queue.emplace(row, col);
    entered_by[row * cols + col] = 1;
  }
  for (; !queue.empty(); queue.pop()) {
    const auto [row, col] = queue.front();
    if (board[row][col] == 'B') break;
    for (int move = 0; move < 4; ++move) {
      const int r = row + down[move];
      const int c = col + right[move];
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (board[r][c] == '#' || entered_by[r * cols + c] != 0) continue;
      entered_by[r * cols + c] = static_cast<char>(move + 1);
      queue.emplace(r, c);
    }
  }
  if (queue.empty()) return "NO";

  std::string route;
  for (auto [row, col] = queue.front(); board[row][col] != 'A';) {
    const int move = entered_by[row * cols + col] - 1;
    route += "URDL"[move];
    row -= down[move];
    col -= right[move];
  }
  std::ranges::reverse(route);
  return "YES\n" + std::to_string(route.size()) + '\n' + route;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  for (int rows = 0, cols = 0; std::cin >> rows >> cols;) {
    std::vector<std::string> board(rows);
    for (std::string& row : board) std::cin >> row;
    std::cout << solve(board, rows, cols) << '\n';
  }
}
