// HDU 1495 as a contestant writes it: a queue, and an array of distances.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

using Amounts = std::array<int, 3>;

std::string solve(Amounts sizes) {
  if (sizes[0] % 2 != 0) return "NO";
  std::vector distances(101, std::vector(101, -1));
  std::queue<Amounts> queue({Amounts{sizes[0], 0, 0}});
  for (distances[0][0] = 0; !queue.empty(); queue.pop()) {
    const Amounts held = queue.front();
    const int steps = distances[held[1]][held[2]];
    if (std::ranges::count(held, sizes[0] / 2) == 2) return std::to_string(steps);
    for (int from = 0; from < 3; ++from) {
      for (int to = 0; to < 3; ++to) {
        const int poured = std::min(held[from], sizes[to] - held[to]);
        Amounts next = held;
        next[from] -= poured;
        next[to] += poured;
        if (distances[next[1]][next[2]] >= 0) continue;
        distances[next[1]][next[2]] = steps + 1;
        queue.push(next);
      }
    }
  }
  return "NO";
}

}  // namespace

int main() {
  for (Amounts sizes{}; std::cin >> sizes[0] >> sizes[1] >> sizes[2] && sizes[0] != 0;) {
    std::cout << solve(sizes) << '\n';
  }
}
