// The tree of a search as flat arrays, for the pictures that show every state. A search that keeps
// no tree gives nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "inspect/state_view.hpp"
#include "search/hash_table.hpp"

namespace statewave {

using Positions = std::vector<std::uint32_t>;

// Stands for the position of a state that a tree lacks.
inline constexpr std::uint32_t nowhere = UINT32_MAX;

// A run of positions, cut to those that the tree has.
struct Stretch {
  const Search& search;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

struct Nodes {
  Positions parents;
  std::vector<std::uint32_t> moves;
  std::vector<std::uint32_t> cells;
  // For a method other than breadth first: the turn of its loop in which each was met.
  std::vector<std::uint32_t> turns;
};

Nodes nodes_in(Stretch stretch);

// Where those states are in another search.
Positions places_in(const Search& other, Stretch stretch);

// Where the states along a route are in a search.
Positions places_along(const Search& search, const std::vector<Key>& route);

// A state of a tree, and for each move where it leads in that tree.
struct Junction {
  StateView state;
  Positions next;
};

std::optional<Junction> junction_at(const Puzzle& puzzle, const Search& search,
                                    std::uint32_t position);

// Numbers the values that a part of the key takes, in the order in which it is shown them.
class Groups {
 public:
  // With no field's name, a value is a floor: a level, and as much of the configuration as the
  // puzzle's visited set keeps.
  Groups(std::string field, Budget& budget) : field_(std::move(field)), budget_(budget) {}

  // Nothing at the memory budget.
  std::optional<std::vector<std::uint32_t>> of(const Puzzle& puzzle, Stretch stretch);

 private:
  std::string field_;
  Budget& budget_;
  std::optional<HashTable<KeyRecord>> values_;
};

}  // namespace statewave
