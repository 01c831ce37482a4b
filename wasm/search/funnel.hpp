// The states that lie on a shortest route to some targets, found a layer at a time from theirs back
// to the start. It is a small part of the set-wise search's layers, and lasts for one question.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "search/hash_table.hpp"
#include "search/stored_layer.hpp"

namespace statewave {

template <class Cells>
class Funnel {
 public:
  struct Entry {
    std::uint32_t number = 0;
    Cells cells{};
  };

  Funnel(int last_layer, std::uint32_t configurations)
      : is_wanted_(configurations / 64 + 1, 0, scratch_), ends_(last_layer + 2, 0, scratch_) {}

  // Targets, or states with a move into the layer last kept. They need not be forgotten afterwards:
  // a state is at most one layer before any that it leads to, so no earlier layer holds it.
  void want(std::uint32_t number, int colour, const Cells& cells) {
    is_wanted_[number / 64] |= std::uint64_t{1} << number % 64;
    Cells& wanted = wanted_in(number, colour);
    wanted = wanted | cells;
  }

  // Keeps those states of the layer that are wanted. Layers come last first.
  void keep(int layer, int colour, const StoredLayer<Cells>& states) {
    states.members().each([&](std::uint32_t block) { return is_wanted_[block]; },
                          [&](std::uint32_t number, std::uint32_t place) {
                            const Cells cells = states.cells_at(place) & wanted_in(number, colour);
                            if (any(cells)) kept_.push_back({number, cells});
                          });
    ends_[layer] = kept_.size();
  }

  std::span<const Entry> kept_in(int layer) const {
    return {kept_.begin() + ends_[layer + 1], kept_.begin() + ends_[layer]};
  }

  bool holds(int layer, std::uint32_t number, const Cells& cell) const {
    return std::ranges::any_of(kept_in(layer), [&](const Entry& entry) {
      return entry.number == number && any(entry.cells & cell);
    });
  }

 private:
  struct Record {
    // The configuration's number, for a key.
    Configuration key;
    ByColour<Cells> cells{};
  };

  Cells& wanted_in(std::uint32_t number, int colour) {
    return wanted_[wanted_.intern({number})].cells[colour];
  }

  // Not the search's budget, since a search that has used all of that must still give routes.
  Budget scratch_;
  // A bit for each configuration, which spares nearly every entry of a layer the hash table.
  FlatList<std::uint64_t> is_wanted_;
  HashTable<Record> wanted_{scratch_};
  FlatList<Entry> kept_{scratch_};
  FlatList<std::uint32_t> ends_;
};

}  // namespace statewave
