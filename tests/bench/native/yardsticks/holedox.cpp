// POJ 1324 as a contestant writes it: a queue, two bits a link, and a flag for each head and shape.
#include <array>
#include <iostream>
#include <queue>
#include <vector>

namespace {

// A cell is row * width + col, from 1, inside a frame of stones.
constexpr int width = 22;
constexpr std::array offsets{-width, 1, width, -1};
using Cave = std::array<bool, std::size_t{width} * width>;

struct State {
  int head = 0;
  int links = 0;
  int steps = 0;
};

int read_cell() {
  int row = 0;
  int col = 0;
  std::cin >> row >> col;
  return row * width + col;
}

State read_snake(int length) {
  State snake{read_cell()};
  for (int link = 0, ahead = snake.head; link < length - 1; ++link) {
    const int cell = read_cell();
    for (int move = 0; move < 4; ++move) {
      if (ahead + offsets[move] == cell) snake.links |= move << 2 * link;
    }
    ahead = cell;
  }
  return snake;
}

bool covers(State snake, int length, int cell) {
  for (int link = 0; link < length - 1; ++link) {
    snake.head += offsets[snake.links >> 2 * link & 3];
    if (snake.head == cell) return true;
  }
  return false;
}

int solve(const Cave& open, State start, int length) {
  const int bits = 2 * (length - 1);
  std::vector<char> visited(open.size() << bits);
  visited[start.head << bits | start.links] = 1;
  for (std::queue<State> queue({start}); !queue.empty(); queue.pop()) {
    const State snake = queue.front();
    if (snake.head == width + 1) return snake.steps;
    for (int move = 0; move < 4; ++move) {
      const int head = snake.head + offsets[move];
      const int links = (snake.links << 2 | (move ^ 2)) & ((1 << bits) - 1);
      if (!open[head] || visited[head << bits | links] != 0 || covers(snake, length, head))
        continue;
      visited[head << bits | links] = 1;
      queue.push({head, links, snake.steps + 1});
    }
  }
  return -1;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int number = 0;
  for (int rows = 0, cols = 0, length = 0; std::cin >> rows >> cols >> length && rows != 0;) {
    Cave open{};
    for (int row = 1; row <= rows; ++row) {
      for (int col = 1; col <= cols; ++col) open[row * width + col] = true;
    }
    const State start = read_snake(length);
    int stones = 0;
    for (std::cin >> stones; stones > 0; --stones) open[read_cell()] = false;
    std::cout << "Case " << ++number << ": " << solve(open, start, length) << '\n';
  }
}
