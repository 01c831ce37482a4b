// Luogu P1032 as a contestant writes it: strings in a queue and a hash set, from the start alone.
#include <iostream>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

int main() {
  std::string start;
  std::string goal;
  if (!(std::cin >> start >> goal)) return 0;
  std::vector<std::pair<std::string, std::string>> rules;
  for (std::string from, to; std::cin >> from >> to;) rules.emplace_back(from, to);

  std::unordered_set<std::string> seen{start};
  std::vector<std::string> layer{start};
  int steps = 0;
  for (; steps < 10 && !seen.contains(goal); ++steps) {
    for (const std::string& text : std::exchange(layer, {})) {
      for (const auto& [from, to] : rules) {
        for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
          std::string next = text;
          next.replace(at, from.size(), to);
          if (seen.insert(next).second) layer.push_back(std::move(next));
        }
      }
    }
  }
  std::cout << (seen.contains(goal) ? std::to_string(steps) : "NO ANSWER!") << '\n';
}
