// A snake. Bring the head to the goal without meeting a wall or the body. A state is the head's
// cell and the body's shape: two bits a link, for the direction from each segment to the next, with
// the head's link lowest.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/space.hpp"

namespace statewave {

class Snake {
 public:
  using Links = std::uint32_t;

  struct State {
    Cell cell;
    Links links = 0;

    bool operator==(const State&) const = default;
  };

  // Whether the head may enter the cell that the tail is leaving. The judges differ.
  enum class Tail : std::uint8_t { leaves, blocks };

  // `body` is the segments' cells, head first.
  Snake(Board board, const std::vector<Cell>& body, Cell goal, Tail tail)
      : board_(std::move(board)),
        start_{body.front()},
        goal_(goal),
        length_(static_cast<int>(body.size())),
        last_in_the_way_(tail == Tail::blocks ? length_ : length_ - 1) {
    for (int link = 0; link < length_ - 1; ++link) {
      start_.links |= number_of(direction_between(body[link], body[link + 1])) << 2 * link;
    }
  }

  const Board& board() const { return board_; }
  int length() const { return length_; }
  static constexpr const auto& ways() { return four_ways; }
  std::vector<State> starts() const { return {start_}; }
  Cell goal_cell() const { return goal_; }
  bool is_goal(const State& state) const { return state.cell == goal_; }

  Move<State> move(const State& state, int number) const {
    const Direction direction = directions[number];
    const Cell head = step(state.cell, direction);
    if (!board_.grid.contains(head)) return Refusal{"edge", head};
    if (board_[head] == '#') return Refusal{"wall", head};
    if (const auto segment = segment_ahead(state.links, direction)) {
      return Refusal{"head-hits-segment", head, *segment};
    }
    return State{head, slide(state.links, direction)};
  }

  // The segment, counting the head as 1, that a move would run into.
  std::optional<int> segment_ahead(Links links, Direction direction) const {
    // A step as one number, on a board too wide for the body to wrap round it.
    static constexpr std::array<int, 4> offsets{-32, 1, 32, -1};
    int from_target = -offsets[number_of(direction)];
    for (int segment = 2; segment <= last_in_the_way_; ++segment, links >>= 2) {
      from_target += offsets[links & 3];
      if (from_target == 0) return segment;
    }
    return std::nullopt;
  }

  // A new link points from the head back to where it was, and the tail's link drops off.
  Links slide(Links links, Direction direction) const {
    return (links << 2 | number_of(opposite(direction))) & low_bits(2 * (length_ - 1));
  }

  // The cell of a segment, counting the head as 1.
  static Cell cell_of(const State& state, int segment) {
    Cell cell = state.cell;
    for (Links links = state.links; --segment > 0; links >>= 2)
      cell = step(cell, directions[links & 3]);
    return cell;
  }

 private:
  Board board_;
  State start_;
  Cell goal_;
  int length_;
  int last_in_the_way_;
};

}  // namespace statewave
