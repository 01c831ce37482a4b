// The facets of sliding tiles.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/space_of.hpp"
#include "puzzles/eight/rules.hpp"
#include "puzzles/eight/trading.hpp"

namespace statewave {

template <class Game>
class TilesPuzzle : public Game {
 public:
  using Game::cell_of, Game::goal, Game::grid, Game::inversions, Game::starts, Game::tile_at,
      Game::tiles;
  using Game::Game;
  using typename Game::Order, typename Game::State;

  static constexpr PuzzleKind kind{"eight", trading::editing<Game>, trading::sampling<Game>};

  static Cell goal_cell() { return goal.cell; }

  // A move brings one tile one cell nearer its home at most.
  static int estimate(const State& state) {
    constexpr auto homes = [] {
      std::array<Cell, tiles + 1> cells{};
      for (int place = 0; place < tiles; ++place)
        cells[tile_at(goal.order, place)] = cell_of(goal, place);
      return cells;
    }();
    int moves = 0;
    for (int place = 0; place < tiles; ++place) {
      moves += distance(cell_of(state, place), homes[tile_at(state.order, place)]);
    }
    return moves;
  }
  static std::vector<State> goals() { return {goal}; }

  static std::vector<Field> fields() { return {{"tiles", tiles, 3}}; }
  static Configuration pack(const State& state) { return {state.order}; }
  static State unpack(Cell cell, const Configuration& order) {
    return {cell, static_cast<Order>(order[0])};
  }

  static std::vector<Cell> cells_of(const State& state, int /*field*/, int place) {
    return {cell_of(state, place)};
  }

  static std::vector<Piece> pieces(const State& state) {
    std::vector<Piece> pieces(tiles);
    for (int place = 0; place < tiles; ++place) {
      pieces[place] =
          piece(cell_of(state, place), static_cast<char>('0' + tile_at(state.order, place)));
    }
    return pieces;
  }

  // The classic solution keeps the board's rank among all permutations, by Cantor's expansion.
  static std::vector<Message> classic(const State& state) {
    if (tiles != 8) return {};
    std::string digits(grid.size(), '9');
    for (const Piece& each : pieces(state)) digits[grid.index({each.row, each.col})] = each.mark[0];
    int rank = 0;
    for (auto at = digits.begin(); at != digits.end(); ++at) {
      const auto smaller = std::count_if(at, digits.end(), [&](char later) { return later < *at; });
      rank = static_cast<int>(rank * (digits.end() - at) + smaller);
    }
    return {message("permutation", digits), message("permutation-rank", rank)};
  }

  std::optional<Reason> why_no_way(bool /*goal_covered*/) const {
    const int pairs = inversions(starts().front().order);
    if (pairs % 2 == 0 || inversions(goal.order) > 0) return std::nullopt;
    return message("odd-inversions", pairs);
  }
};

using EightPuzzle = TilesPuzzle<Eight>;

// A problem's `make`.
template <class Game>
std::unique_ptr<AnySpace> sliding(const Problem& problem, const Board& board) {
  const Cell blank = board.only(ground_of(problem.palette), "blank");
  for (const char symbol : problem.palette.back().symbols) board.only(symbol, "tile");
  return space_of(TilesPuzzle<Game>(board, blank));
}

}  // namespace statewave
