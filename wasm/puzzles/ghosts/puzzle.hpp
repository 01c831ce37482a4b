// The ghosts' facets.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "edit/whole_board.hpp"
#include "engine/answers.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/ghosts/houses.hpp"
#include "puzzles/ghosts/rules.hpp"

namespace statewave {

class GhostsPuzzle : public Ghosts {
 public:
  using Ghosts::Ghosts;

  // A cell's index fits a byte.
  static constexpr int most_side = 16;
  static constexpr PuzzleKind kind{
      "ghosts",
      by_painting,
      {ghosts::random_house, mutate, ghosts::smaller_houses, ghosts::is_house},
      most_side};

  // They move at once, so the one with the farthest to go decides.
  int estimate(const State& state) const {
    const Places homes = goals().front().places;
    int farthest = 0;
    for (int ghost = 0; ghost < count(); ++ghost)
      farthest = std::max(farthest, distance(cell_of(state.places[ghost]), cell_of(homes[ghost])));
    return farthest;
  }

  std::vector<Field> fields() const {
    if (count() == 1) return {};
    return {{"others", count() - 1, 8}};
  }
  static Configuration pack(const State& state) {
    return {state.places[1] | std::uint64_t{state.places[2]} << 8};
  }
  State unpack(Cell cell, const Configuration& others) const {
    const auto place = [&](std::uint64_t index) {
      return static_cast<std::uint8_t>((index & 0xFF) % board().marks.size());
    };
    return {cell, {place(board().grid.index(cell)), place(others[0]), place(others[0] >> 8)}};
  }

  // Offers the moves in their order, but not those to a key that has been seen. Nearly all are
  // such, and a key is much quicker to make than a move.
  [[gnu::always_inline, gnu::flatten]] void each_new_move(const State& state, const auto& visited,
                                                          const auto& offer) const {
    static constexpr Spot absent{{}, {}, 1};
    const Spot first = spot_of(state.places[0]);
    const Spot& second = count() > 1 ? spot_of(state.places[1]) : absent;
    const Spot& third = count() > 2 ? spot_of(state.places[2]) : absent;
    int number = 0;
    for (int c = 0; c < third.count; ++c) {
      for (int b = 0; b < second.count; ++b) {
        const auto is_seen = visited.glance(pack({{}, {0, second.choices[b], third.choices[c]}}));
        for (int a = 0; a < first.count; ++a, ++number) {
          if (is_seen(first.choices[a])) [[likely]]
            continue;
          offer(number, go(state, {first.choices[a], second.choices[b], third.choices[c]}));
        }
      }
    }
  }

  std::vector<Cell> cells_of(const State& state, int /*field*/, int part) const {
    return {cell_of(state.places[part + 1])};
  }

  std::vector<Piece> pieces(const State& state) const {
    std::vector<Piece> pieces(count());
    for (int ghost = 0; ghost < count(); ++ghost)
      pieces[ghost] = piece(cell_of(state.places[ghost]), static_cast<char>('a' + ghost));
    return pieces;
  }

  // As in "a↑ b· c←".
  std::string title_of(const State& state, int number) const {
    constexpr std::array arrows{"↑", "→", "↓", "←"};
    const Places next = chosen(state, number);
    std::string title;
    for (int ghost = 0; ghost < count(); ++ghost) {
      const Cell from = cell_of(state.places[ghost]);
      const Cell to = cell_of(next[ghost]);
      title.append(ghost > 0 ? " " : "").append(1, static_cast<char>('a' + ghost));
      title += from == to ? "·" : arrows[number_of(direction_between(from, to))];
    }
    return title;
  }

  static std::vector<Message> classic(const State& state) {
    return {
        message("ghosts-table", int{state.places[0]}, int{state.places[1]}, int{state.places[2]})};
  }
};

}  // namespace statewave
