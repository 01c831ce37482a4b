// HDU 1429 as a contestant writes it: a queue, and a flag for each cell and set of keys.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

constexpr std::array down{-1, 0, 1, 0};
constexpr std::array right{0, 1, 0, -1};

struct State {
  int row = 0;
  int col = 0;
  int keys = 0;
  int steps = 0;
};

int bit_for(char mark, char first) {
  return mark >= first && mark < first + 10 ? 1 << (mark - first) : 0;
}

int solve(const std::vector<std::string>& board, int rows, int cols, int limit) {
  std::vector<char> visited(board.size() * cols << 10);
  std::queue<State> queue;
  const auto visit = [&](const State& state) {
    char& flag = visited[(state.row * cols + state.col) << 10 | state.keys];
    if (flag == 0) queue.push(state);
    flag = 1;
  };
  for (int row = 0; row < rows; ++row) {
    const auto col = board[row].find('@');
    if (col != std::string::npos) visit({row, static_cast<int>(col)});
  }
  for (; !queue.empty() && queue.front().steps < limit; queue.pop()) {
    const auto [row, col, keys, steps] = queue.front();
    if (board[row][col] == '^') return steps;
    for (int move = 0; move < 4; ++move) {
      const int r = row + down[move];
      const int c = col + right[move];
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      const char mark = board[r][c];
      if (mark == '*' || (bit_for(mark, 'A') & ~keys) != 0) continue;
      visit({r, c, keys | bit_for(mark, 'a'), steps + 1});
    }
  }
  return -1;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  for (int rows = 0, cols = 0, limit = 0; std::cin >> rows >> cols >> limit;) {
    std::vector<std::string> board(rows);
    for (std::string& row : board) std::cin >> row;
    std::cout << solve(board, rows, cols, limit) << '\n';
  }
}
