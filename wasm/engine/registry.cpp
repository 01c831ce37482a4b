#include "engine/registry.hpp"

#include <array>

#include "engine/puzzle_of.hpp"
#include "puzzles/bloxorz.hpp"
#include "puzzles/eight.hpp"
#include "puzzles/escape.hpp"
#include "puzzles/holedox.hpp"
#include "puzzles/labyrinth.hpp"
#include "puzzles/snake_sets.hpp"
#include "puzzles/warehouse_sets.hpp"

namespace statewave {

std::span<const PuzzleKind* const> puzzle_kinds() {
  static constexpr std::array kinds{
      &PuzzleOf<Warehouse>::puzzle_kind, &PuzzleOf<Snake>::puzzle_kind,
      &PuzzleOf<Labyrinth>::puzzle_kind, &PuzzleOf<Bloxorz>::puzzle_kind,
      &PuzzleOf<Escape>::puzzle_kind,    &PuzzleOf<Holedox>::puzzle_kind,
      &PuzzleOf<Eight>::puzzle_kind,
  };
  return kinds;
}

const PuzzleKind* find_kind(std::string_view id) {
  for (const PuzzleKind* kind : puzzle_kinds()) {
    if (kind->judge.id == id) return kind;
  }
  return nullptr;
}

}  // namespace statewave
