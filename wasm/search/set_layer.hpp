// The newest layer of the set-wise search: each configuration that it reaches, by rising number,
// with the cells reached in it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "search/bitboard.hpp"
#include "search/flat_list.hpp"

namespace statewave {

template <class Cells>
struct SetLayer {
  explicit SetLayer(Budget& budget) : configurations(budget), cells(budget) {}

  std::size_t size() const { return cells.size(); }

  // The textbook's "if not visited, mark and push", for the arrivals of all those configurations.
  // `sets_of(number)` gives references to one's arriving and visited cells.
  void fill_with_fresh(const auto& numbers, auto sets_of) {
    resize(numbers.size());
    // Locals, since for all that the compiler knows a store of cells might change any member.
    std::uint32_t* const fresh_numbers = configurations.begin();
    Cells* const fresh_cells = cells.begin();
    std::size_t kept = 0;
    for (const std::uint32_t number : numbers) {
      const auto [arriving, visited] = sets_of(number);
      const Cells fresh = std::exchange(arriving, {}) & ~visited;
      visited = visited | fresh;
      fresh_numbers[kept] = number;
      fresh_cells[kept] = fresh;
      // Writing always and advancing sometimes spares a branch that is hard to predict.
      kept += any(fresh) ? 1 : 0;
    }
    resize(kept);
  }

  FlatList<std::uint32_t> configurations;
  FlatList<Cells> cells;

 private:
  void resize(std::size_t size) {
    configurations.resize_for_overwrite(size);
    cells.resize_for_overwrite(size);
  }
};

}  // namespace statewave
