// The slots of a hash table with open addressing. They lie in parts, each of which doubles by
// itself, so that no one insertion has to move millions of them.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "search/flat_list.hpp"

namespace statewave {

// A Slot has a `hash`, whose top bits choose its place, and is_vacant() until it is given a value.
template <class Slot>
class Slots {
 public:
  [[gnu::noinline]] explicit Slots(Budget& budget)
      : Slots(budget, std::make_index_sequence<part_count>()) {}
  [[gnu::noinline]] ~Slots() = default;

  // The slot with that hash that passes the test, or else a vacant one.
  Slot find(std::uint32_t hash, const auto& is_it) const {
    const Part& part = parts_[part_of(hash)];
    return part.slots.empty() ? Slot{} : part.slots[place_in(part.slots, hash, is_it)];
  }

  // The same, to which a vacant one is added: the caller fills that.
  [[gnu::always_inline]] Slot& claim(std::uint32_t hash, const auto& is_it) {
    Part& part = parts_[part_of(hash)];
    if (part.room == 0) [[unlikely]]
      grow(part_of(hash));
    Slot& slot = part.slots[place_in(part.slots, hash, is_it)];
    if (slot.is_vacant()) --part.room;
    return slot;
  }

 private:
  static constexpr int part_bits = 4;
  static constexpr std::size_t part_count = 1 << part_bits;

  struct Part {
    FlatList<Slot> slots;
    // How many more it takes before it doubles.
    std::uint32_t room = 0;
  };

  template <std::size_t... each>
  Slots(Budget& budget, std::index_sequence<each...> /*parts*/)
      : parts_{(static_cast<void>(each), Part{FlatList<Slot>(budget)})...} {}

  static std::uint32_t part_of(std::uint32_t hash) { return hash >> (32 - part_bits); }

  [[gnu::always_inline]] static std::uint32_t place_in(const FlatList<Slot>& slots,
                                                       std::uint32_t hash, const auto& is_it) {
    const std::uint32_t mask = slots.size() - 1;
    for (std::uint32_t at = hash << part_bits >> std::countl_zero(mask);; at = (at + 1) & mask) {
      const Slot& slot = slots[at];
      if (slot.is_vacant() || (slot.hash == hash && is_it(slot))) return at;
    }
  }

  [[gnu::noinline]] void grow(std::uint32_t number) {
    // The parts fill at one rate, so each has a limit of its own, from 9 to 11 sixteenths.
    const auto limit = [=](std::uint64_t size) { return size * (72 + number) / 128; };
    Part& part = parts_[number];
    FlatList<Slot> larger(part.slots.empty() ? 16 : 2 * part.slots.size(), {}, part.slots.budget());
    for (const Slot& slot : part.slots) {
      if (!slot.is_vacant()) larger[place_in(larger, slot.hash, is_none)] = slot;
    }
    part.room = limit(larger.size()) - limit(part.slots.size());
    part.slots = std::move(larger);
  }

  static bool is_none(const Slot& /*slot*/) { return false; }

  std::array<Part, part_count> parts_;
};

}  // namespace statewave
