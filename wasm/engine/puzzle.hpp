// One case of any puzzle, with its states as keys. Whatever is not a search's inner loop is written
// once against this, instead of once for each puzzle's types.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/mistake.hpp"
#include "core/rules.hpp"
#include "search/search.hpp"

namespace statewave {

class Puzzle;

// What a puzzle has to say before there is a case.
struct PuzzleKind {
  Judge judge;
  Palette palette;
  std::span<const Slip> slips;
  // Throws InvalidText.
  Board (*read)(Scanner& input);
  std::string (*write)(const Board& board);
  // Throws InvalidBoard.
  std::shared_ptr<Puzzle> (*make)(const Board& board);
};

struct SearchPlan {
  // Where to start, if not at the puzzle's start: a state that its moves can lead to.
  std::optional<Key> from = std::nullopt;
  // Whether to go one state at a time even where the puzzle can move whole sets.
  bool plain = false;
};

class Puzzle {
 public:
  virtual ~Puzzle() = default;

  virtual const PuzzleKind& kind() const = 0;
  virtual const Board& board() const = 0;
  virtual const KeyLayout& layout() const = 0;

  virtual Key start() const = 0;
  virtual Cell goal_cell() const = 0;
  virtual bool is_goal(const Key& state) const = 0;
  virtual Move<Key> move(const Key& state, Direction direction) const = 0;
  virtual std::vector<Piece> pieces(const Key& state) const = 0;
  // Absent, for every state, where the mover lands on one cell at a time.
  virtual std::optional<Cell> far_end(const Key& state) const = 0;
  virtual std::optional<Reason> why_no_way(bool goal_covered) const = 0;

  virtual std::vector<Cell> cells_of(const Key& state, int field, int part) const = 0;
  virtual std::vector<Message> classic(const Key& state) const = 0;
  // Absent where the classic solution has no hash table.
  virtual std::optional<std::uint32_t> bucket(const Configuration& configuration) const = 0;

  virtual bool is_too_late(int steps) const = 0;
  virtual std::string answer(const Outcome& outcome) const = 0;
  virtual std::unique_ptr<Search> search(const SearchPlan& plan, Budget& budget) const = 0;

  // The same case as a solution with that mistake has it: its moves, its search and its answer.
  virtual std::shared_ptr<Puzzle> with(const Mistake& mistake) const = 0;
  virtual const Mistake& mistake() const = 0;

  Cell cell_of(const Key& state) const { return board().grid.cell(static_cast<int>(state.cell)); }

  // The states along a route, from the start up to its end or to its first move that is not legal.
  std::vector<Key> follow(std::string_view route) const {
    std::vector<Key> states{start()};
    states.reserve(route.size() + 1);
    for (const char letter : route) {
      const auto number = route_letters.find(letter);
      if (number == std::string_view::npos) break;
      const Move<Key> next = move(states.back(), directions[number]);
      if (!next) break;
      states.push_back(*next);
    }
    return states;
  }
};

}  // namespace statewave
