// The space of any puzzle, with its states as keys. Whatever is not a search's inner loop is
// written once against this, instead of once for each puzzle's types.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/palette.hpp"
#include "core/space.hpp"
#include "search/search.hpp"

namespace statewave {

// A survey is breadth first too, but has no goal and finds any of its states at once.
enum class Strategy : std::uint8_t { breadth_first, both_ends, a_star, depth_first, survey };

struct SearchPlan {
  // Where to start, if not at the starts: a state that the moves can lead to.
  std::optional<Key> from = std::nullopt;
  // Whether to take the search whose every turn can be shown, even where the puzzle has a quicker.
  bool plain = false;
  Strategy strategy = Strategy::breadth_first;
  // The moves that led to `from`, which deadlines count.
  int made = 0;
};

class AnySpace {
 public:
  virtual ~AnySpace() = default;

  virtual const KeyLayout& layout() const = 0;
  virtual std::vector<Key> starts() const = 0;
  virtual Ways ways() const = 0;
  // For a state with moves of its own, too: how many there are, and what each is called.
  virtual int moves_from(const Key& state) const = 0;
  virtual std::string title_of(const Key& state, int number) const = 0;
  virtual Move<Key> move(const Key& state, int number) const = 0;
  virtual bool is_goal(const Key& state) const = 0;
  // Null where no search is compiled for the puzzle's own types.
  virtual std::unique_ptr<Method> begin(const SearchPlan& plan, LayerLog& log,
                                        Budget& budget) const = 0;

  // The facets. A puzzle that lacks one gives nothing.

  // Without a place on a board: one cell, with no mark.
  virtual const Board& board() const = 0;
  // Whether there is anything to look for. Without that, the answer is every distance.
  virtual bool has_goal() const = 0;
  // The cells on which a state may be a goal.
  virtual std::vector<Cell> goal_cells() const = 0;
  virtual bool is_too_late(int steps) const = 0;
  virtual Weights weights() const = 0;
  // For each cell, the step from which it may no longer be entered.
  virtual std::span<const int> deadlines() const = 0;
  // What a state is called, where that is not its cell's name.
  virtual std::string label(const Key& state) const = 0;
  // The memory that states which do not fit in a key take up.
  virtual std::uint64_t bytes_held() const = 0;
  // The moves that are needed at the very least to reach a goal. One move changes it by 1 at most.
  virtual std::optional<int> estimate(const Key& state) const = 0;
  // Every goal, where they can be listed and each move is undone by another.
  virtual std::optional<std::vector<Key>> goals() const = 0;
  virtual std::vector<Piece> pieces(const Key& state) const = 0;
  // The second cell of a mover that can land on two.
  virtual std::optional<Cell> far_end(const Key& state) const = 0;
  // The puzzle's own account of a case with no way, given whether the mover has lain on a goal.
  virtual std::optional<Reason> why_no_way(bool goal_covered) const = 0;
  // The cells that a part of a field speaks of.
  virtual std::vector<Cell> cells_of(const Key& state, int field, int part) const = 0;
  // How the well-known solution stores the state, a line at a time.
  virtual std::vector<Message> classic(const Key& state) const = 0;
  // Whether it chains another configuration in the same bucket. Null where it has no buckets.
  virtual ConfigurationTest shares_bucket(const Configuration& configuration) const = 0;
};

}  // namespace statewave
