// The set-wise search's visited set and next layer in one: for each configuration met so far, the
// cells visited and the cells now arriving. Configurations are numbered as they are met.
#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <type_traits>
#include <utility>

#include "core/key.hpp"
#include "search/bitboard.hpp"
#include "search/direct_table.hpp"
#include "search/flat_list.hpp"
#include "search/hash_table.hpp"

namespace statewave {

// Each configuration that a layer reaches, by its number, with the cells reached in it.
template <class Cells>
struct SetLayer {
  explicit SetLayer(Budget& budget) : configurations(budget), cells(budget) {}
  // A copy takes exactly the memory that it needs.
  SetLayer(const SetLayer& other, Budget& budget)
      : configurations(other.configurations, budget), cells(other.cells, budget) {}

  std::size_t size() const { return cells.size(); }
  void resize_for_overwrite(std::size_t size) {
    configurations.resize_for_overwrite(size);
    cells.resize_for_overwrite(size);
  }

  FlatList<std::uint32_t> configurations;
  FlatList<Cells> cells;
};

// Where there are `few` configurations, a few thousand of 16 bits at most, they need no hashing,
// and sweeping all of them in order for arrivals is cheaper than listing the ones that have any.
template <class Cells, bool few>
class Wavefront {
 public:
  explicit Wavefront(Budget& budget) : table_(budget), touched_(budget), fresh_(budget) {}

  std::uint32_t number_of(const Configuration& configuration) {
    return table_.intern(configuration);
  }

  void arrive(std::uint32_t number, Cells cells) {
    Cells& arriving = table_[number].arriving;
    if (!few && !any(arriving) && any(cells)) touched_.push_back(number);
    arriving = arriving | cells;
  }

  // The textbook's "if not visited, mark and push", for all the arrivals, which are of that
  // colour. The result lasts until the next call.
  const SetLayer<Cells>& settle(int colour) {
    if constexpr (few) {
      keep_fresh(std::views::iota(0U, table_.size()), colour);
    } else {
      keep_fresh(touched_, colour);
      touched_.clear();
    }
    return fresh_;
  }

  std::uint32_t size() const { return table_.size(); }
  const Configuration& configuration(std::uint32_t number) const { return table_[number].key; }
  const ByColour<Cells>& visited(std::uint32_t number) const { return table_[number].visited; }
  std::optional<std::uint32_t> find(const Configuration& key) const { return table_.find(key); }

 private:
  struct Record {
    Configuration key;
    ByColour<Cells> visited{};
    Cells arriving{};
  };

  void keep_fresh(const auto& numbers, int colour) {
    fresh_.resize_for_overwrite(numbers.size());
    // Locals, since a store of cells might change any member, for all that the compiler knows.
    Record* const records = &table_[0];
    std::uint32_t* const fresh_numbers = fresh_.configurations.begin();
    Cells* const fresh_cells = fresh_.cells.begin();
    std::size_t kept = 0;
    for (const std::uint32_t number : numbers) {
      Cells& visited = records[number].visited[colour];
      const Cells fresh = std::exchange(records[number].arriving, {}) & ~visited;
      visited = visited | fresh;
      fresh_numbers[kept] = number;
      fresh_cells[kept] = fresh;
      // Writing always and advancing sometimes spares a branch that is hard to predict.
      kept += any(fresh) ? 1 : 0;
    }
    fresh_.resize_for_overwrite(kept);
  }

  std::conditional_t<few, DirectTable<Record>, HashTable<Record>> table_;
  FlatList<std::uint32_t> touched_;
  SetLayer<Cells> fresh_;
};

}  // namespace statewave
