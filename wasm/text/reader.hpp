// Reads judge input into cases, and tells which puzzle it belongs to. The text holds spaces and
// line feeds as its only blanks: lib/text has cleaned it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

inline constexpr std::size_t most_cases = 10'000;

// A stretch of the text, in bytes.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Case {
  Board board;
  Span span;
};

struct Fault {
  Message cause;
  std::size_t offset = 0;
};

struct Reading {
  const PuzzleKind* kind = nullptr;
  // The valid cases before the fault, if there is one.
  std::vector<Case> cases;
  std::optional<Fault> fault;
  // The case at fault, where it is well formed but breaks the rules of a board.
  std::optional<Case> draft;
  // Other puzzles whose format the whole text fits as well.
  std::vector<const PuzzleKind*> rivals;
  // How far into the text the format held.
  std::size_t reach = 0;

  // The draft counts as the case after the last. Null past that.
  const Case* case_or_draft(std::size_t index) const {
    if (index < cases.size()) return &cases[index];
    return draft && index == cases.size() ? &*draft : nullptr;
  }
};

Reading read_as(const PuzzleKind& kind, std::string_view text);

// Reads the text as the puzzle whose format it fits or, where none fits, comes nearest.
Reading read_any(std::string_view text);

}  // namespace statewave
