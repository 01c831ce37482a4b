// Reads judge input into the cases of one problem. The text holds spaces and line feeds as its only
// blanks: lib/text has cleaned it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

inline constexpr std::size_t most_cases = 10'000;
// A line of four numbers may stand for 160,000 of them.
inline constexpr int most_cells = 100'000'000;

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
  const Problem* problem = nullptr;
  // The valid cases before the fault, if there is one.
  std::vector<Case> cases = {};
  std::optional<Fault> fault = std::nullopt;
  // The case at fault, where it is well formed but breaks the rules of a board.
  std::optional<Case> draft = std::nullopt;
  // Other problems whose format the whole text fits as well.
  std::vector<const Problem*> rivals = {};
  // Whether the text could be read as any grid instead.
  bool fits_grid = false;
  // How far into the text the format held.
  std::size_t reach = 0;

  // The draft counts as the case after the last. Null past that.
  const Case* case_or_draft(std::size_t index) const {
    if (index < cases.size()) return &cases[index];
    return draft && index == cases.size() ? &*draft : nullptr;
  }
};

// A reading up to the first thing that is wrong, whatever the cause of that may be.
struct Attempt {
  Reading reading;
  std::vector<Listing> listings = {};
  // Where the last case that was begun begins.
  std::size_t last_begin = 0;
};

Attempt attempt_as(const Problem& problem, std::string_view text, const GridSettings& settings);
// The same reading, with the cause of its fault in place of the symptom.
Reading explained(Attempt attempt, std::string_view text);

inline Reading read_as(const Problem& problem, std::string_view text,
                       const GridSettings& settings = {}) {
  return explained(attempt_as(problem, text, settings), text);
}

}  // namespace statewave
