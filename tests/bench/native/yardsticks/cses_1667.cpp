// CSES 1667 as a contestant writes it: lists of neighbours, a queue, and an array of parents.
#include <iostream>
#include <queue>
#include <ranges>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int nodes = 0;
  int links = 0;
  if (!(std::cin >> nodes >> links)) return 0;
  std::vector<std::vector<int>> neighbours(nodes + 1);
  for (int a = 0, b = 0; links-- > 0 && std::cin >> a >> b;) {
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }

  std::vector<int> parents(nodes + 1);
  parents[1] = -1;
  for (std::queue<int> queue({1}); !queue.empty(); queue.pop()) {
    for (const int next : neighbours[queue.front()]) {
      if (parents[next] != 0) continue;
      parents[next] = queue.front();
      queue.push(next);
    }
  }
  if (parents[nodes] == 0) {
    std::cout << "IMPOSSIBLE\n";
    return 0;
  }

  std::vector<int> route;
  for (int node = nodes; node > 0; node = parents[node]) route.push_back(node);
  std::cout << route.size() << '\n';
  for (const int node : std::views::reverse(route)) std::cout << node << ' ';
}
