// Ghosts. In one step each of up to three moves to a neighbour or stays. No two may end on one cell
// or swap cells, and all must be home at once. A state is their cells, in order.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"
#include "core/way.hpp"

namespace statewave {

class Ghosts {
 public:
  static constexpr int most = 3;
  // The indices of their cells.
  using Places = std::array<std::uint8_t, most>;

  struct State {
    // The first ghost's, again.
    Cell cell;
    Places places{};

    bool operator==(const State&) const = default;
  };

  Ghosts(Board board, int count, Places starts, Places homes)
      : board_(std::move(board)), count_(count), starts_(starts), homes_(homes) {
    for (int index = 0; index < board_.grid.size(); ++index) {
      Spot& spot = spots_.emplace_back(Spot{board_.grid.cell(index)});
      spot.choices[spot.count++] = index;
      for (const Direction direction : directions) {
        const Cell next = step(spot.cell, direction);
        if (board_.grid.contains(next) && board_[next] != '#')
          spot.choices[spot.count++] = board_.grid.index(next);
      }
    }
  }

  const Board& board() const { return board_; }
  int count() const { return count_; }
  std::vector<State> starts() const { return {at(starts_)}; }
  std::vector<State> goals() const { return {at(homes_)}; }
  // Not by ==, which would call memcmp for three bytes.
  bool is_goal(const State& state) const {
    return std::ranges::mismatch(state.places, homes_).in1 == state.places.end();
  }

  // A move is one choice for each ghost, so a state has as many as the product of theirs.
  static Ways ways() { return {}; }
  int moves_from(const State& state) const {
    int moves = 1;
    for (int ghost = 0; ghost < count_; ++ghost) moves *= spots_[state.places[ghost]].count;
    return moves;
  }

  Places chosen(const State& state, int number) const {
    Places next{};
    for (int ghost = 0; ghost < count_; ++ghost) {
      const Spot& spot = spots_[state.places[ghost]];
      next[ghost] = spot.choices[number % spot.count];
      number /= spot.count;
    }
    return next;
  }

  Move<State> move(const State& state, int number) const {
    return go(state, chosen(state, number));
  }

  Move<State> go(const State& state, Places next) const {
    for (int ghost = 1; ghost < count_; ++ghost) {
      for (int other = 0; other < ghost; ++other) {
        if (next[ghost] == next[other]) return Refusal{"ghosts-collide", cell_of(next[ghost])};
        if (next[ghost] == state.places[other] && next[other] == state.places[ghost])
          return Refusal{"ghosts-swap", cell_of(next[ghost])};
      }
    }
    return at(next);
  }

  Cell cell_of(int place) const { return spots_[place].cell; }
  State at(Places places) const { return {cell_of(places[0]), places}; }

 protected:
  // Where a ghost on a cell may be next: there still, or on an open neighbour.
  struct Spot {
    Cell cell;
    std::array<std::uint8_t, 5> choices{};
    int count = 0;
  };

  const Spot& spot_of(int place) const { return spots_[place]; }

 private:
  Board board_;
  int count_;
  Places starts_;
  Places homes_;
  std::vector<Spot> spots_;
};

}  // namespace statewave
