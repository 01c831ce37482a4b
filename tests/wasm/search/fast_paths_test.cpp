// The searches' tables and bit tricks, each against a naive loop.
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <vector>

#include "search/bit_tally.hpp"
#include "search/bitboard.hpp"
#include "search/chunked_list.hpp"
#include "search/direct_table.hpp"
#include "search/hash_table.hpp"
#include "search/number_set.hpp"
#include "search/stored_layer.hpp"
#include "search/visited_set.hpp"
#include "twins/twin.hpp"

namespace statewave {
namespace {

struct Record {
  Configuration key;
};

template <class Table>
void expect_numbers_by_first_sight(int most_in_second_field) {
  Budget budget;
  Table table(budget);
  std::map<Configuration, std::uint32_t> numbers;
  twins::Random random(1);
  for (int turn = 0; turn < 20'000; ++turn) {
    const Configuration key{static_cast<std::uint64_t>(random.between(0, 4095)) * 16,
                            static_cast<std::uint64_t>(random.between(0, most_in_second_field))};
    const auto [entry, fresh] = numbers.emplace(key, numbers.size());
    ASSERT_EQ(table.find(key), fresh ? std::nullopt : std::optional(entry->second));
    ASSERT_EQ(table.intern(key), entry->second);
    ASSERT_EQ(table[entry->second].key, key);
  }
  EXPECT_EQ(table.size(), numbers.size());
}

TEST(HashTable, NumbersKeysByFirstSight) { expect_numbers_by_first_sight<HashTable<Record>>(2); }

TEST(DirectTable, NumbersKeysByFirstSight) {
  expect_numbers_by_first_sight<DirectTable<Record>>(0);
}

struct Colliding {
  int value = 0;

  // That of the last slot, so that probes wrap round.
  friend std::uint32_t hash_of(const Colliding& /*key*/) { return UINT32_MAX; }
  friend bool same(const Colliding& a, const Colliding& b) { return a.value == b.value; }
};

TEST(HashTable, TellsApartKeysWithOneHash) {
  struct Entry {
    Colliding key;
  };
  Budget budget;
  HashTable<Entry> table(budget);
  for (int value = 0; value < 100; ++value) EXPECT_EQ(table.intern({value}), value);
  for (int value = 0; value < 100; ++value) EXPECT_EQ(table.find({value}), value);
  EXPECT_EQ(table.find({100}), std::nullopt);
}

TEST(HashTable, LosesNothingWhenItCannotGrow) {
  for (const std::uint64_t limit : {200'000, 300'000, 400'000}) {
    Budget budget(limit);
    HashTable<KeyRecord> table(budget);
    const auto key_of = [](std::uint32_t number) { return Key{number}; };
    const auto fill = [&] {
      while (true) table.intern(key_of(table.size()));
    };
    EXPECT_THROW(fill(), std::bad_alloc);
    ASSERT_GT(table.size(), 0);
    for (std::uint32_t at = 0; at < table.size(); ++at) ASSERT_EQ(table.find(key_of(at)), at);
    EXPECT_EQ(table.find(key_of(table.size())), std::nullopt);
  }
}

TEST(NumberSet, TellsNewNumbersFromOld) {
  Budget budget;
  NumberSet numbers(budget);
  std::set<std::uint32_t> seen;
  twins::Random random(1);
  for (int turn = 0; turn < 20'000; ++turn) {
    // Both ends of the range, and numbers that differ in their high bits alone.
    const std::uint32_t number = random.between(0, 4095) << 19 | (turn % 2 == 0 ? 0 : 0x7FFFF);
    ASSERT_EQ(numbers.insert(number), seen.insert(number).second) << number;
  }
}

TEST(VisitedSet, TellsNewKeysFromOldWhateverTheirLength) {
  constexpr Grid grid{12, 12};
  for (const int bits : {4, 20, 64}) {
    Budget budget;
    VisitedSet visited(KeyLayout(grid, {{"first", 1, bits}, {"second", 1, 2, 1}}), budget);
    std::set<Key> seen;
    twins::Random random(1);
    const auto below = [&](int end) {
      return static_cast<std::uint32_t>(random.between(0, end - 1));
    };
    for (int turn = 0; turn < 20'000; ++turn) {
      const Key key{below(grid.size()), {std::uint64_t{below(16)} << (bits - 4), below(4)}};
      ASSERT_EQ(visited.insert(key), seen.insert(key).second) << bits << " bits";
    }
  }
}

TEST(StoredLayer, GivesBackEachConfigurationsCellsOnABoardOfAnyWidth) {
  twins::Random random(1);
  for (int cols = 1; cols <= 8; ++cols) {
    const Grid grid{64 / cols, cols};
    Budget budget;
    SetLayer<std::uint64_t> layer(budget);
    std::map<std::uint32_t, std::uint64_t> held;
    // Close together at first, and then with whole blocks between them.
    for (int number = 0; number < 3000; number += random.between(1, number < 500 ? 2 : 200)) {
      for (int index = 0; index < grid.size(); ++index) {
        const bool is_held = colour_of(grid.cell(index)) == cols / 3 % 2 && random.chance(30);
        held[number] |= std::uint64_t{is_held} << index;
      }
      layer.configurations.push_back(number);
      layer.cells.push_back(held[number]);
    }

    const StoredLayer stored(layer, budget);
    std::map<std::uint32_t, std::uint64_t> listed;
    stored.members().each([](std::uint32_t /*block*/) { return ~std::uint64_t{0}; },
                          [&](std::uint32_t number, std::uint32_t place) {
                            listed[number] = stored.cells_at(place);
                            EXPECT_EQ(stored.members().place_of(number), place);
                          });
    EXPECT_EQ(listed, held) << cols << " columns";
    for (std::uint32_t number = 0; number < 3100; ++number)
      ASSERT_EQ(stored.members().place_of(number).has_value(), held.contains(number));
  }
}

template <class List>
void expect_to_keep_its_items_up_to_the_budget() {
  Budget budget(100'000);
  {
    List list(budget);
    const auto fill = [&] {
      while (true) list.push_back(7 * list.size());
    };
    EXPECT_THROW(fill(), std::bad_alloc);
    EXPECT_GT(list.size(), 10'000U);
    for (std::uint32_t at = 0; at < list.size(); ++at) ASSERT_EQ(list[at], 7 * at);
  }
  EXPECT_EQ(budget.used(), 0U);
}

TEST(FlatList, KeepsItsItemsUpToTheBudget) {
  expect_to_keep_its_items_up_to_the_budget<FlatList<std::uint32_t>>();
}

TEST(ChunkedList, KeepsItsItemsUpToTheBudget) {
  expect_to_keep_its_items_up_to_the_budget<ChunkedList<std::uint32_t>>();
}

template <class Cells>
std::set<int> bits_of(const Cells& cells) {
  std::set<int> bits;
  for_each_bit(cells, [&](int bit) { bits.insert(bit); });
  return bits;
}

// Shifts work bit by bit, so trying every cell alone tries every set.
template <int side>
void expect_shifts_to_step() {
  using Cells = Bitboard<side>;
  constexpr Grid grid{side, side};
  ByColour<Cells> open;
  for (int index = 0; index < grid.size(); ++index) add_cell(open, grid.cell(index));
  for (int index = 0; index < grid.size(); ++index) {
    const Cell cell = grid.cell(index);
    const int colour = colour_of(cell);
    ASSERT_EQ(Cells::cell_at(Cells::bit_of(cell), colour), cell);
    for (const Direction direction : directions) {
      const Cell next = step(cell, direction);
      const Cells moved =
          only_bit<Cells>(Cells::bit_of(cell)).shifted(direction, colour) & open[1 - colour];
      ASSERT_EQ(any(moved), grid.contains(next)) << index << ' ' << static_cast<int>(direction);
      ASSERT_EQ(bits_of(moved), any(moved) ? std::set{Cells::bit_of(next)} : std::set<int>{});
    }
  }
}

TEST(Bitboard, ShiftsAsCellsStep) {
  expect_shifts_to_step<15>();
  // Here the lines do not fill their words.
  expect_shifts_to_step<20>();
}

template <class Cells>
void expect_tallies_to_count() {
  twins::Random random(1);
  for (const int length : {0, 1, 15, 16, 17, 48, 300}) {
    std::vector<Cells> sets(length);
    typename BitTally<Cells>::Counts counts{};
    for (Cells& set : sets) {
      for (int bit = 0; bit < std::ssize(counts); ++bit) {
        if (!random.chance(bit % 11 * 10)) continue;
        set = set | only_bit<Cells>(bit);
        ++counts[bit];
      }
    }
    EXPECT_EQ(BitTally<Cells>::of(sets), counts) << length << " sets";
  }
}

TEST(BitTally, CountsEachBit) {
  expect_tallies_to_count<std::uint64_t>();
  expect_tallies_to_count<Bitboard<15>>();
}

}  // namespace
}  // namespace statewave
