#include "engine/answers.hpp"

#include <algorithm>
#include <charconv>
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

std::string cost_or(const Puzzle& puzzle, const Outcome& outcome, std::string_view no_way) {
  return outcome.route ? std::to_string(puzzle.cost_of(*outcome.route)) : std::string(no_way);
}

std::vector<std::string> names_along(const Puzzle& puzzle, const Route& route) {
  std::vector<std::string> names;
  names.reserve(route.moves.size() + 1);
  if (puzzle.ways().empty()) {
    for (const Key& state : puzzle.follow(route)) names.push_back(puzzle.space().label(state));
  } else {
    for (const int move : route.moves) names.emplace_back(puzzle.ways()[move].sign);
  }
  return names;
}

Route route_named(const Puzzle& puzzle, std::span<const std::string> names) {
  const bool names_states = puzzle.ways().empty();
  Route route;
  if (puzzle.starts().empty()) return route;
  Key state = puzzle.starts().front();
  if (names_states && (names.empty() || names.front() != puzzle.space().label(state))) return route;
  for (const std::string& name : names.subspan(names_states ? 1 : 0)) {
    const int moves = puzzle.moves_from(state);
    int number = 0;
    const auto is_it = [&](const NamedWay& way) { return name == way.title || name == way.sign; };
    while (number < moves && !is_it(puzzle.way(state, number))) ++number;
    if (number == moves || !puzzle.move(state, number)) break;
    state = *puzzle.move(state, number);
    route.moves.push_back(number);
  }
  return route;
}

std::string joined(std::span<const std::string> texts, std::string_view between) {
  std::string text;
  for (const std::string& each : texts)
    text.append(&each == texts.data() ? "" : between).append(each);
  return text;
}

std::vector<int> distances_of(const Puzzle& puzzle) {
  // A route does not hold the distances, so they take a search of their own.
  Budget budget;
  const auto search = puzzle.search({}, budget);
  search->finish();
  const Grid grid = puzzle.board().grid;
  std::vector<int> distances(grid.size(), -1);
  for (int layer = search->log().layers() - 1; layer >= 0; --layer) {
    for (const std::uint32_t cell : search->log().cells(layer)) distances[cell] = layer;
  }

  return distances;
}

std::string table_of_distances(const Puzzle& puzzle, int width) {
  const Grid grid = puzzle.board().grid;
  const std::vector<int> distances = distances_of(puzzle);
  std::string text;
  constexpr int most_digits = 11;
  std::vector<char> line(static_cast<std::size_t>(grid.cols) * (std::max(width, most_digits) + 1));
  for (int row = 0; row < grid.rows; ++row) {
    char* end = line.data();
    for (int col = 0; col < grid.cols; ++col) {
      if (col > 0 ? width == 0 : row > 0) *end++ = col > 0 ? ' ' : '\n';
      const char* padded = end + width;
      end = std::to_chars(end, end + most_digits, distances[grid.index({row, col})]).ptr;
      while (end < padded) *end++ = ' ';
    }
    text.append(line.data(), end - line.data());
  }
  return text;
}

}  // namespace statewave
