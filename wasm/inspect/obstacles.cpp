#include "inspect/obstacles.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <ranges>
#include <set>
#include <string_view>
#include <utility>

namespace statewave {
namespace {

constexpr std::size_t most_cells = 16;
constexpr std::size_t most_obstacles = 8;
constexpr std::size_t goals_sampled = 32;
constexpr std::uint32_t states_sampled = 500;

// How far a cell is from the nearest goal, were nothing in the way.
class Bearings {
 public:
  explicit Bearings(const Puzzle& puzzle)
      : levels_(puzzle.board().levels), goals_(puzzle.space().goal_cells()) {
    goals_.resize(std::min(goals_.size(), goals_sampled));
  }

  int away(Cell cell, const Way& after = {}) const {
    int nearest = INT_MAX;
    for (const Cell goal : goals_) {
      const int climb = levels_.level_of(cell) + after.levels - levels_.level_of(goal);
      const int walk = distance(levels_.within(cell) + after.offset, levels_.within(goal));
      nearest = std::min(nearest, std::abs(climb) + walk);
    }
    return nearest;
  }

 private:
  Levels levels_;
  std::vector<Cell> goals_;
};

// As (distance, index).
std::set<std::pair<int, std::uint32_t>> nearest_reached(const Puzzle& puzzle, const LayerLog& log) {
  const Bearings bearings(puzzle);
  std::set<std::pair<int, std::uint32_t>> nearest;
  for (int layer = 0; layer < log.layers(); ++layer) {
    for (const std::uint32_t index : log.cells(layer)) {
      const std::pair cell(bearings.away(puzzle.cell_of({index})), index);
      if (nearest.size() == most_cells && *nearest.rbegin() < cell) continue;
      nearest.insert(cell);
      if (nearest.size() > most_cells) nearest.erase(*nearest.rbegin());
    }
  }
  return nearest;
}

// One state for each reason, or none at all if the move is open to some state.
std::vector<Reached> refused_states(const Puzzle& puzzle, const std::vector<Reached>& states,
                                    int number) {
  const Bearings bearings(puzzle);
  const Way& way = puzzle.ways()[number];
  std::vector<Reached> refused;
  std::vector<std::string_view> reasons;
  for (const Reached& state : states) {
    // A mover on two cells is as near as the nearer of them.
    const Cell cell = puzzle.cell_of(state.key);
    const Cell end = puzzle.space().far_end(state.key).value_or(cell);
    const int after = std::min(bearings.away(cell, way), bearings.away(end, way));
    if (after >= std::min(bearings.away(cell), bearings.away(end))) continue;
    const Move<Key> next = puzzle.move(state.key, number, state.layer);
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
    for (int number = 0; number < std::ssize(puzzle.ways()); ++number) {
      for (const Reached& state : refused_states(puzzle, states, number)) {
        obstacles.push_back({view_of(puzzle, state), try_move(puzzle, state, number)});
        if (obstacles.size() == most_obstacles) return obstacles;
      }
    }
  }
  return obstacles;
}

}  // namespace statewave
