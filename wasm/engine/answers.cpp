#include "engine/answers.hpp"

#include <algorithm>
#include <vector>

namespace statewave {

std::string steps_or_minus_one(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.steps_or("-1");
}

std::string route_as_cells(const Puzzle& puzzle, const Outcome& outcome, std::string_view before,
                           std::string_view between, std::string_view after) {
  if (!outcome.route) return "";
  std::string text;
  for (const Key& state : puzzle.follow(*outcome.route)) {
    const auto [row, col] = puzzle.cell_of(state);
    if (!text.empty()) text += '\n';
    text.append(before).append(std::to_string(row)).append(between);
    text.append(std::to_string(col)).append(after);
  }
  return text;
}

std::string table_of_distances(const Puzzle& puzzle, int width) {
  // A route does not hold the distances, so they take a search of their own.
  Budget budget;
  const auto search = puzzle.search({}, budget);
  search->finish();
  const Grid grid = puzzle.board().grid;
  std::vector<int> distances(grid.size(), -1);
  for (int layer = search->log().layers() - 1; layer >= 0; --layer) {
    for (const std::uint32_t cell : search->log().cells(layer)) distances[cell] = layer;
  }

  std::string text;
  for (int index = 0; index < grid.size(); ++index) {
    const bool opens_row = index % grid.cols == 0;
    if (index > 0 && (opens_row || width == 0)) text += opens_row ? '\n' : ' ';
    const std::string number = std::to_string(distances[index]);
    text.append(number).append(std::max(0, width - static_cast<int>(number.size())), ' ');
  }
  return text;
}

}  // namespace statewave
