// POJ 3278 as a contestant writes it: a queue, and an array of distances.
#include <iostream>
#include <queue>
#include <vector>

int main() {
  constexpr int last = 100'000;
  for (int from = 0, to = 0; std::cin >> from >> to;) {
    std::vector<int> distances(last + 1, -1);
    distances[from] = 0;
    for (std::queue<int> queue({from}); queue.front() != to; queue.pop()) {
      const int x = queue.front();
      for (const int next : {x - 1, x + 1, 2 * x}) {
        if (next < 0 || next > last || distances[next] >= 0) continue;
        distances[next] = distances[x] + 1;
        queue.push(next);
      }
    }
    std::cout << distances[to] << '\n';
  }
}
