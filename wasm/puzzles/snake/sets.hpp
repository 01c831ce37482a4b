// Snake's moves for all the heads that have one shape of body. Whether the body is in the way
// depends on the shape alone, and whether a wall is on the cell alone.
#pragma once

#include <array>
#include <cstdint>

#include "puzzles/snake/puzzle.hpp"
#include "search/setwise_search.hpp"

namespace statewave {

template <int side>
class SetMoves<SnakePuzzle<side>> {
 public:
  using Cells = Bitboard<side>;
  static constexpr bool few_configurations = true;

  explicit SetMoves(const SnakePuzzle<side>& rules)
      : rules_(rules), link_bits_(layout_of(rules).configuration_bits()) {
    const Board& board = rules.board();
    for (int index = 0; index < board.grid.size(); ++index) {
      if (board.marks[index] != '#') add_cell(open_if_[1], board.grid.cell(index));
    }
  }

  static int bit_of(Cell cell) { return Cells::bit_of(cell); }
  static Cell cell_at(int bit, int colour) { return Cells::cell_at(bit, colour); }

  void move_all(std::uint32_t shape, Cells heads, int colour, auto& front) {
    if (!successors_[shape][0].known) learn(shape, front);
    const Successors next = successors_[shape];
    const auto go = [&](Direction direction) {
      const Successor successor = next[number_of(direction)];
      const Cells& open = open_if_[successor.allowed][1 - colour];
      front.arrive(successor.shape, heads.shifted(direction, colour) & open);
    };
    // Spelled out, so that each shift is compiled for its own direction.
    go(Direction::up);
    go(Direction::right);
    go(Direction::down);
    go(Direction::left);
  }

  // The head goes back to the neck. The tail's last link has been forgotten, so it may be any.
  void undo_all(const Configuration& shape, const Cells& heads, int colour, auto visit) const {
    const auto links = static_cast<Snake::Links>(shape[0]);
    const Direction to_neck = directions[links & 3];
    const Cells necks = heads.shifted(to_neck, colour);
    for (const Direction last_link : directions) {
      const Snake::Links before = links >> 2 | number_of(last_link) << (link_bits_ - 2);
      if (!rules_.segment_ahead(before, opposite(to_neck))) visit({before}, necks);
    }
  }

 private:
  // The ways in which nine segments can lie without crossing.
  static constexpr int most_shapes = 5916;

  // The number of the shape that a move leads to.
  struct Successor {
    std::uint16_t shape : 14;
    bool known : 1;
    bool allowed : 1;
  };
  using Successors = std::array<Successor, 4>;

  // The plain rules are asked once a shape.
  void learn(std::uint32_t shape, auto& front) {
    const auto links = static_cast<Snake::Links>(front.configuration(shape)[0]);
    for (const Direction direction : directions) {
      const bool allowed = !rules_.segment_ahead(links, direction);
      const auto next = allowed ? front.number_of({rules_.slide(links, direction)}) : shape;
      successors_[shape][number_of(direction)] = {static_cast<std::uint16_t>(next), true, allowed};
    }
  }

  const Snake& rules_;
  int link_bits_;
  std::array<Successors, most_shapes> successors_{};
  // No cells, and the open ones. A move into the body is made like any other and brings no heads,
  // which spares a branch that is hard to predict.
  std::array<ByColour<Cells>, 2> open_if_;
};

}  // namespace statewave
