#include "engine/registry.hpp"

#include <array>

#include "engine/all_rules.hpp"
#include "engine/puzzle_of.hpp"

namespace statewave {
namespace {

template <class... R>
constexpr auto kinds_of(std::variant<const R*...> /*list*/) {
  return std::array{&PuzzleOf<R>::puzzle_kind...};
}

}  // namespace

std::span<const PuzzleKind* const> puzzle_kinds() {
  static constexpr auto kinds = kinds_of(AnyRules());
  return kinds;
}

const PuzzleKind* find_kind(std::string_view id) {
  for (const PuzzleKind* kind : puzzle_kinds()) {
    if (kind->judge.id == id) return kind;
  }
  return nullptr;
}

}  // namespace statewave
