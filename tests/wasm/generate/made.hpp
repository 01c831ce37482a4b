// Generated cases, for the tests that need some.
#pragma once

#include <memory>
#include <utility>

#include "generate/generator.hpp"

namespace statewave {

// Null where the generator finds no case.
inline std::shared_ptr<Puzzle> made(const Problem& problem, Recipe recipe) {
  Budget budget;
  Generator generator(problem, std::move(recipe), budget);
  while (!generator.is_done()) generator.advance(100'000);
  return generator.best() == nullptr ? nullptr
                                     : std::make_shared<Puzzle>(problem, generator.best()->board);
}

// By the search that goes one state at a time, and none of the generator's own code.
inline std::optional<Route> route_of(const Puzzle& puzzle) {
  Budget budget;
  const auto search = puzzle.search({.plain = true}, budget);
  search->finish();
  return search->route();
}

}  // namespace statewave
