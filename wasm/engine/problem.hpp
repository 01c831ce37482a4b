// A problem: one judge's wrapping of a puzzle.
#pragma once

#include <climits>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/judge.hpp"
#include "core/random.hpp"
#include "engine/any_space.hpp"
#include "text/scanner.hpp"

namespace statewave {

struct Problem;
class Puzzle;

// A well-known way to get a problem wrong. It wraps the part that it spoils, and leaves the rest.
struct Slip {
  std::string_view name;
  Board (*misread)(const Problem& problem, Board board) = nullptr;
  Move<Key> (*move)(const AnySpace& right, const Key& state, int number) = nullptr;
  bool (*is_goal)(const AnySpace& right, const Key& state) = nullptr;
  Outcome (*misreport)(Outcome outcome) = nullptr;
  int (*deadline)(int right) = nullptr;
  // How it takes the moves' costs, and whether it keeps the first way to a state and not the best.
  std::optional<Weights> weights = std::nullopt;
  bool settles_when_pushed = false;
  // In place of the judge's limit on steps.
  std::optional<int> most_steps = std::nullopt;
};

// How a puzzle's cases are changed by hand. The result may be an invalid case. A case
// that is a list has none of these.
struct Editing {
  // A code for what a stroke does, where the marks' placements do not tell.
  std::string_view manner = {};
  void (*paint)(Board& board, Palette palette, char symbol, std::span<const Cell> stroke) = nullptr;
  Board (*blank)(const Problem& problem) = nullptr;
  // These two are null where they make no sense.
  Board (*cleared)(const Problem& problem, Board board) = nullptr;
  Board (*resized)(const Problem& problem, const Board& board, Grid grid, int levels) = nullptr;
};

// What is wanted of a random board.
struct Style {
  Grid grid;
  // Whether it has the judge's border, if there is one.
  bool has_border = true;
  // Whether it is one long corridor.
  bool winds = false;
  // Whether it is as large in any further dimension as in its grid.
  bool is_full = false;
};

// Returns a simpler board, which may be invalid or unchanged.
using Change = std::function<Board(Board)>;

// How a puzzle's cases are made at random, and made smaller. They may be invalid.
struct Sampling {
  Board (*random)(const Problem& problem, Style style, Random& random);
  // One small change.
  void (*mutate)(const Problem& problem, Board& board, Random& random);
  // The boldest first.
  std::vector<Change> (*simplifications)(const Problem& problem, const Board& board);
  // Whether a valid case keeps the statement's further promises.
  bool (*is_fair)(const Board& board) = nullptr;
};

// What a puzzle has before there is a case.
struct PuzzleKind {
  std::string_view name;
  Editing editing;
  Sampling sampling;
  // The most rows and columns that its rules can take, where they have a limit of their own.
  int most_side = INT_MAX;
};

// Boards that have an answer by the rules, but that the judge is not known to send.
struct Oddity {
  std::string_view name = {};
  bool (*is_shown_by)(const Problem& problem, const Board& board) = nullptr;
};

struct Problem {
  const PuzzleKind& kind;
  Judge judge;
  Palette palette;
  // Marks that only settings put on a board.
  Palette extras = {};
  std::span<const Slip> slips;
  Oddity oddity = {};
  // The promise of the statement that a case breaks, though the rules still give it an answer.
  std::optional<Message> (*breach)(const Board& board) = nullptr;
  // How many times as long as a maze's one of its states takes to search, roughly.
  int effort_per_state = 1;
  // Throws InvalidText.
  Board (*read)(Scanner& input);
  // For a problem that leaves the meaning of its marks to the user.
  void (*configure)(Board& board, const GridSettings& settings) = nullptr;
  std::string (*write)(const Board& board);
  // The board that the states lie on, where that is not the case as it is written.
  Board (*stage)(const Board& board) = nullptr;
  // Throws InvalidBoard.
  std::unique_ptr<AnySpace> (*make)(const Problem& problem, const Board& board);
  // With no line feed at its end.
  std::string (*answer)(const Puzzle& puzzle, const Outcome& outcome);

  bool is_drawn() const { return kind.editing.paint != nullptr; }
  bool is_unusual(const Board& board) const {
    return oddity.is_shown_by != nullptr && oddity.is_shown_by(*this, board);
  }
};

}  // namespace statewave
