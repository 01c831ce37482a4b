// POJ 1077 as a contestant writes it: a queue, four bits a cell, and the standard hash set.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

constexpr std::array down{-1, 0, 1, 0};
constexpr std::array right{0, 1, 0, -1};
// The first cell is lowest, and the blank is 0.
constexpr std::uint64_t solved = 0x087654321;

struct Node {
  std::uint64_t tiles = 0;
  int blank = 0;
  int parent = 0;
  int move = 0;
};

std::string solve(const Node& start) {
  std::vector<Node> queue{start};
  std::unordered_set<std::uint64_t> visited{start.tiles};
  for (int head = 0; head < std::ssize(queue); ++head) {
    const Node node = queue[head];
    if (node.tiles == solved) {
      std::string route;
      for (int at = head; at != 0; at = queue[at].parent) route += "urdl"[queue[at].move];
      std::ranges::reverse(route);
      return route;
    }
    for (int move = 0; move < 4; ++move) {
      const int row = node.blank / 3 + down[move];
      const int col = node.blank % 3 + right[move];
      if (row < 0 || row >= 3 || col < 0 || col >= 3) continue;
      const int blank = row * 3 + col;
      const std::uint64_t tile = node.tiles >> 4 * blank & 15;
      const std::uint64_t tiles = node.tiles ^ tile << 4 * blank ^ tile << 4 * node.blank;
      if (visited.insert(tiles).second) queue.push_back({tiles, blank, head, move});
    }
  }
  return "unsolvable";
}

}  // namespace

int main() {
  while (true) {
    Node start;
    for (int cell = 0; cell < 9; ++cell) {
      char mark = 0;
      if (!(std::cin >> mark)) return 0;
      if (mark == 'x') {
        start.blank = cell;
      } else {
        start.tiles |= static_cast<std::uint64_t>(mark - '0') << 4 * cell;
      }
    }
    std::cout << solve(start) << '\n';
  }
}
