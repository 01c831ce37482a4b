// UVa 1601 as a contestant writes it: lists of neighbours, a queue, and an array of distances.
#include <array>
#include <iostream>
#include <limits>
#include <queue>
#include <string>
#include <vector>

namespace {

using Ghosts = std::array<int, 3>;

bool clash(int a, int b, int next_a, int next_b) {
  return next_a == next_b || (next_a == b && next_b == a);
}

int search(const std::vector<std::vector<int>>& choices, Ghosts start, Ghosts home) {
  const auto nodes = static_cast<int>(choices.size());
  std::vector<int> distances(choices.size() * nodes * nodes, -1);
  const auto distance = [&](Ghosts at) -> int& {
    return distances[(at[0] * nodes + at[1]) * nodes + at[2]];
  };
  std::queue<Ghosts> queue({start});
  for (distance(start) = 0; !queue.empty() && queue.front() != home; queue.pop()) {
    const auto [a, b, c] = queue.front();
    const int steps = distance({a, b, c});
    for (const int x : choices[a]) {
      for (const int y : choices[b]) {
        if (clash(a, b, x, y)) continue;
        for (const int z : choices[c]) {
          if (clash(a, c, x, z) || clash(b, c, y, z) || distance({x, y, z}) >= 0) continue;
          distance({x, y, z}) = steps + 1;
          queue.push({x, y, z});
        }
      }
    }
  }
  return distance(home);
}

int solve(const std::string& house, int cols, int count) {
  std::vector<int> numbers(house.size());
  int nodes = 0;
  for (std::size_t cell = 0; cell < house.size(); ++cell) {
    if (house[cell] != '#') numbers[cell] = nodes++;
  }
  std::vector<std::vector<int>> choices(nodes);
  for (int cell = 0; cell < std::ssize(house); ++cell) {
    for (const int offset : {0, -cols, 1, cols, -1}) {
      if (house[cell] != '#' && house[cell + offset] != '#')
        choices[numbers[cell]].push_back(numbers[cell + offset]);
    }
  }
  Ghosts start{};
  Ghosts home{};
  for (int ghost = 0; ghost < 3; ++ghost) {
    // A ghost that is not there gets a node of its own.
    if (ghost >= count) choices.push_back({nodes++});
    start[ghost] = ghost < count ? numbers[house.find("abc"[ghost])] : nodes - 1;
    home[ghost] = ghost < count ? numbers[house.find("ABC"[ghost])] : nodes - 1;
  }

  return search(choices, start, home);
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  for (int cols = 0, rows = 0, count = 0; std::cin >> cols >> rows >> count && cols != 0;) {
    std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    std::string house;
    for (std::string row; rows-- > 0 && std::getline(std::cin, row);) house += row;
    std::cout << solve(house, cols, count) << '\n';
  }
}
