// POJ 3322 as a contestant writes it: a queue, a table of rolls, and an array of distances.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

// Pose 0 is upright, 1 lies along a row and 2 along a column.
struct Block {
  int row = 0;
  int col = 0;
  int pose = 0;
};

// For each pose, what a roll adds to the row and the column, and the pose that it ends in.
constexpr std::array<std::array<Block, 4>, 3> rolls{{
    {{{-2, 0, 2}, {0, 1, 1}, {1, 0, 2}, {0, -2, 1}}},
    {{{-1, 0, 1}, {0, 2, 0}, {1, 0, 1}, {0, -1, 0}}},
    {{{-1, 0, 0}, {0, 1, 2}, {2, 0, 0}, {0, -1, 2}}},
}};

Block find_block(const Board& board, int rows, int cols) {
  int row = 0;
  while (board[row].find('X') == std::string::npos) ++row;
  const auto col = static_cast<int>(board[row].find('X'));
  if (col + 1 < cols && board[row][col + 1] == 'X') return {row, col, 1};
  return {row, col, row + 1 < rows && board[row + 1][col] == 'X' ? 2 : 0};
}

bool can_rest(const Board& board, int rows, int cols, Block block) {
  const int end_row = block.row + (block.pose == 2 ? 1 : 0);
  const int end_col = block.col + (block.pose == 1 ? 1 : 0);
  if (block.row < 0 || block.col < 0 || end_row >= rows || end_col >= cols) return false;
  const char mark = board[block.row][block.col];
  return mark != '#' && board[end_row][end_col] != '#' && (block.pose != 0 || mark != 'E');
}

std::string solve(const Board& board, int rows, int cols) {
  std::vector<int> distances(board.size() * cols * 3, -1);
  const auto distance = [&](Block block) -> int& {
    return distances[(block.row * cols + block.col) * 3 + block.pose];
  };
  std::queue<Block> queue({find_block(board, rows, cols)});
  for (distance(queue.front()) = 0; !queue.empty(); queue.pop()) {
    const Block block = queue.front();
    const int steps = distance(block);
    if (block.pose == 0 && board[block.row][block.col] == 'O') return std::to_string(steps);
    for (const Block roll : rolls[block.pose]) {
      const Block next{block.row + roll.row, block.col + roll.col, roll.pose};
      if (!can_rest(board, rows, cols, next) || distance(next) >= 0) continue;
      distance(next) = steps + 1;
      queue.push(next);
    }
  }
  return "Impossible";
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  for (int rows = 0, cols = 0; std::cin >> rows >> cols && rows != 0;) {
    Board board(rows);
    for (std::string& row : board) std::cin >> row;
    std::cout << solve(board, rows, cols) << '\n';
  }
}
