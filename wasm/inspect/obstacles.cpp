#include "inspect/obstacles.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <ranges>
#include <set>
#include <string_view>
#include <utility>

namespace statewave {
namespace {

constexpr std::size_t most_cells = 16;
constexpr std::size_t most_obstacles = 8;
constexpr std::uint32_t states_sampled = 500;

// As (distance, index).
std::set<std::pair<int, std::uint32_t>> nearest_reached(const Puzzle& puzzle, const LayerLog& log) {
  std::set<std::pair<int, std::uint32_t>> nearest;
  for (int layer = 0; layer < log.layers(); ++layer) {
    for (const std::uint32_t index : log.cells(layer)) {
      const std::pair cell(distance(puzzle.cell_of({index}), puzzle.goal_cell()), index);
      if (nearest.size() == most_cells && *nearest.rbegin() < cell) continue;
      nearest.insert(cell);
      if (nearest.size() > most_cells) nearest.erase(*nearest.rbegin());
    }
  }
  return nearest;
}

// A mover on two cells is as near as the nearer of them.
bool is_towards_goal(const Puzzle& puzzle, const Key& state, Direction direction) {
  const Cell cell = puzzle.cell_of(state);
  const Cell end = puzzle.far_end(state).value_or(cell);
  const auto away_after = [&](int steps) {
    return std::min(distance(step(cell, direction, steps), puzzle.goal_cell()),
                    distance(step(end, direction, steps), puzzle.goal_cell()));
  };
  return away_after(1) < away_after(0);
}

// One state for each reason, or none at all if the move is open to some state.
std::vector<Reached> refused_states(const Puzzle& puzzle, const std::vector<Reached>& states,
                                    Direction direction) {
  std::vector<Reached> refused;
  std::vector<std::string_view> reasons;
  for (const Reached& state : states) {
    if (!is_towards_goal(puzzle, state.key, direction)) continue;
    const Move<Key> next = puzzle.move(state.key, direction);
    if (next) return {};
    if (std::ranges::find(reasons, next.refusal().code) != reasons.end()) continue;
    reasons.emplace_back(next.refusal().code);
    refused.push_back(state);
  }
  return refused;
}

}  // namespace

std::vector<Obstacle> obstacles_of(const Puzzle& puzzle, const Search& search) {
  std::vector<Obstacle> obstacles;
  for (const std::uint32_t cell : nearest_reached(puzzle, search.log()) | std::views::values) {
    const auto states =
        search.states({0, std::numeric_limits<int>::max(), cell, 0, states_sampled});
    for (const Direction direction : directions) {
      for (const Reached& state : refused_states(puzzle, states, direction)) {
        obstacles.push_back({view_of(puzzle, state), try_move(puzzle, state, direction)});
        if (obstacles.size() == most_obstacles) return obstacles;
      }
    }
  }
  return obstacles;
}

}  // namespace statewave
