// The set-wise search's visited set and next layer in one: for each configuration met so far, the
// cells visited and the cells now arriving. Configurations are numbered as they are met. There are
// two forms with one interface, for many configurations and for `few`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <ranges>
#include <tuple>
#include <utility>

#include "core/key.hpp"
#include "search/direct_table.hpp"
#include "search/hash_table.hpp"
#include "search/set_layer.hpp"

namespace statewave {

// With many, a visit to one is likely to miss the cache, so all that it has lies side by side, and
// those with arrivals are settled in the order in which they lie.
template <class Cells, bool few>
class Wavefront {
 public:
  explicit Wavefront(Budget& budget) : table_(budget), is_touched_(budget), touched_(budget) {}

  std::uint32_t number_of(const Configuration& key) {
    const std::uint32_t number = table_.intern(key);
    if (number / 64 == is_touched_.size()) is_touched_.push_back(0);
    return number;
  }

  void arrive(std::uint32_t number, Cells cells) {
    Cells& arriving = table_[number].arriving;
    arriving = arriving | cells;
    is_touched_[number / 64] |= std::uint64_t{1} << number % 64;
  }

  // Makes a layer of the arrivals that are new. They are of that colour.
  void settle(int colour, SetLayer<Cells>& layer) {
    touched_.clear();
    for (std::uint32_t first = 0; std::uint64_t& word : is_touched_) {
      for_each_bit(std::exchange(word, 0), [&](int bit) { touched_.push_back(first + bit); });
      first += 64;
    }
    layer.fill_with_fresh(touched_, [this, colour](std::uint32_t number) {
      Record& record = table_[number];
      return std::tie(record.arriving, record.visited[colour]);
    });
  }

  std::uint32_t size() const { return table_.size(); }
  std::optional<std::uint32_t> find(const Configuration& key) const { return table_.find(key); }
  const Configuration& configuration(std::uint32_t number) const { return table_[number].key; }
  Cells visited(std::uint32_t number, int colour) const { return table_[number].visited[colour]; }

 private:
  struct Record {
    Configuration key;
    ByColour<Cells> visited{};
    Cells arriving{};
  };

  HashTable<Record> table_;
  // The configurations with arrivals: a bit for each, and then as a list.
  FlatList<std::uint64_t> is_touched_;
  FlatList<std::uint32_t> touched_;
};

// A few thousand of 16 bits at most need no hashing, and sweeping all of them in order is cheaper
// than listing the ones that have arrivals. Each kind of set has an array, which fits the cache.
template <class Cells>
class Wavefront<Cells, true> {
 public:
  explicit Wavefront(Budget& budget)
      : table_(budget), arriving_(budget), visited_{Sets(budget), Sets(budget)} {}

  std::uint32_t number_of(const Configuration& key) {
    const std::uint32_t number = table_.intern(key);
    if (number == size()) {
      for (Sets& sets : visited_) sets.push_back({});
      arriving_.push_back({});
    }
    return number;
  }

  void arrive(std::uint32_t number, Cells cells) { arriving_[number] = arriving_[number] | cells; }

  void settle(int colour, SetLayer<Cells>& layer) {
    layer.fill_with_fresh(
        std::views::iota(0U, size()),
        [arriving = arriving_.begin(), visited = visited_[colour].begin()](std::uint32_t number) {
          return std::tie(arriving[number], visited[number]);
        });
  }

  // The budget may have run out between a configuration's number and its sets.
  std::uint32_t size() const { return arriving_.size(); }
  std::optional<std::uint32_t> find(const Configuration& key) const {
    const auto number = table_.find(key);
    return number == size() ? std::nullopt : number;
  }
  const Configuration& configuration(std::uint32_t number) const { return table_[number].key; }
  Cells visited(std::uint32_t number, int colour) const { return visited_[colour][number]; }

 private:
  using Sets = FlatList<Cells>;

  struct Record {
    Configuration key;
  };

  DirectTable<Record> table_;
  Sets arriving_;
  std::array<Sets, 2> visited_;
};

}  // namespace statewave
