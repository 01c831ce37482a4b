// Warehouse's moves for all the walkers in one layout of crates. Walking is four shifts and keeps
// the layout; only a topple leads to another.
#pragma once

#include <array>

#include "puzzles/warehouse/puzzle.hpp"
#include "search/setwise_search.hpp"

namespace statewave {

template <>
class SetMoves<WarehousePuzzle> {
  using State = Warehouse::State;

 public:
  using Cells = Warehouse::Mask;
  static constexpr bool few_configurations = false;

  explicit SetMoves(const Warehouse& rules)
      : grid_(rules.board().grid), exit_(only(rules.goal_cell())) {
    for (int row = 0; row < grid_.rows; ++row) {
      first_column_ |= only({row, 0});
      last_column_ |= only({row, grid_.cols - 1});
    }
    // The plain rules say where each crate would fall if it stood alone.
    for_each_bit(rules.starts().front().standing, [&](int crate) {
      const State alone{grid_.cell(crate), Cells{1} << crate, 0};
      for (int number = 0; number < std::ssize(four_ways); ++number) {
        const auto after = rules.move(alone, number);
        if (after && after->fallen != 0) {
          falls_[crate][number] = {after->fallen, only(after->cell)};
        }
      }
    });
  }

  int bit_of(Cell cell) const { return grid_.index(cell); }
  Cell cell_at(int bit, int /*colour*/) const { return grid_.cell(bit); }

  void move_all(std::uint32_t layout, Cells walkers, int /*colour*/, auto& front) const {
    const Cells standing = front.configuration(layout)[0];
    const Cells fallen = front.configuration(layout)[1];
    const Cells crates = standing | fallen;
    front.arrive(layout, neighbours(walkers) & (crates | exit_));
    for_each_bit(walkers & standing, [&](int crate) {
      for (const Fall& fall : falls_[crate]) {
        if ((fall.covers & crates) != 0) continue;
        const Configuration toppled{standing ^ Cells{1} << crate, fallen | fall.covers};
        front.arrive(front.number_of(toppled), fall.landing);
      }
    });
  }

  // A walker on a fallen crate may have come with it, from a cell that is now bare.
  void undo_all(const Configuration& layout, Cells walkers, int /*colour*/, auto visit) const {
    const Cells standing = layout[0];
    const Cells fallen = layout[1];
    visit(layout, neighbours(walkers));
    for_each_bit(neighbours(walkers & fallen) & ~(standing | fallen), [&](int crate) {
      const Cells foot = Cells{1} << crate;
      for (const Fall& fall : falls_[crate]) {
        if ((fall.landing & walkers) == 0 || (fall.covers & ~fallen) != 0) continue;
        visit({standing | foot, fallen ^ fall.covers}, foot);
      }
    });
  }

 private:
  struct Fall {
    // A fall that can never happen covers everything, so it always collides.
    Cells covers = ~Cells{0};
    Cells landing = 0;
  };

  Cells only(Cell cell) const { return Cells{1} << bit_of(cell); }

  Cells neighbours(Cells cells) const {
    return cells >> grid_.cols | cells << grid_.cols | (cells & ~first_column_) >> 1 |
           (cells & ~last_column_) << 1;
  }

  Grid grid_;
  Cells exit_;
  Cells first_column_ = 0;
  Cells last_column_ = 0;
  std::array<std::array<Fall, 4>, 64> falls_{};
};

}  // namespace statewave
