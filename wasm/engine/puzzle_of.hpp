// Presents a puzzle's own types as a Puzzle and a PuzzleKind.
#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "engine/methods.hpp"
#include "engine/puzzle.hpp"
#include "mistakes/bounds.hpp"
#include "mistakes/flawed_search.hpp"

namespace statewave {

template <Rules R>
class PuzzleOf final : public Puzzle {
 public:
  static std::shared_ptr<Puzzle> make(const Board& board) {
    return std::make_shared<PuzzleOf>(board, Mistake{});
  }

  static constexpr PuzzleKind puzzle_kind{R::judge, R::palette, R::slips, R::read, R::write, make};

  PuzzleOf(const Board& board, Mistake mistake)
      : mistake_(std::move(mistake)),
        bounds_(bounds_of(mistake_.slip)),
        rules_(bounds_.widened(board, R::palette, R::judge.sides), slip_of(mistake_)),
        layout_(layout_of(rules_)) {}

  const PuzzleKind& kind() const override { return puzzle_kind; }
  const Board& board() const override { return rules_.board(); }
  const KeyLayout& layout() const override { return layout_; }

  Key start() const override { return key_of(rules_, rules_.start()); }
  Cell goal_cell() const override { return rules_.goal_cell(); }
  bool is_goal(const Key& state) const override { return rules_.is_goal(state_of(rules_, state)); }

  Move<Key> move(const Key& state, Direction direction) const override {
    const auto next = rules_.move(state_of(rules_, state), direction);
    if (!next) return next.refusal();
    if (bounds_.shuts_out() && !bounds_.admits(board().grid, next->cell)) {
      return Refusal{"taken-for-wall", next->cell};
    }
    return key_of(rules_, *next);
  }

  std::vector<Piece> pieces(const Key& state) const override {
    return rules_.pieces(state_of(rules_, state));
  }

  std::optional<Cell> far_end(const Key& state) const override {
    if constexpr (HasFarEnd<R>) return rules_.far_end(state_of(rules_, state));
    return std::nullopt;
  }

  std::optional<Reason> why_no_way(bool goal_covered) const override {
    if constexpr (HasReasons<R>) return rules_.why_no_way(goal_covered);
    return std::nullopt;
  }

  std::vector<Cell> cells_of(const Key& state, int field, int part) const override {
    return rules_.cells_of(state_of(rules_, state), field, part);
  }

  std::vector<Message> classic(const Key& state) const override {
    return rules_.classic(state_of(rules_, state));
  }

  std::optional<std::uint32_t> bucket(const Configuration& configuration) const override {
    if constexpr (HasBuckets<R>) return rules_.bucket(configuration);
    return std::nullopt;
  }

  bool is_too_late(int steps) const override {
    if constexpr (HasStepLimit<R>) return rules_.is_too_late(steps);
    return false;
  }

  std::string answer(const Outcome& outcome) const override { return rules_.answer(outcome); }

  std::unique_ptr<Search> search(const SearchPlan& plan, Budget& budget) const override {
    if (mistake_.is_in_visited_set() || bounds_.shuts_out()) return flawed_search(*this, budget);
    // The set-wise moves know the right rules alone.
    const bool plain = plan.plain || mistake_.kind != MistakeKind::none;
    return std::make_unique<Search>(budget, [&](LayerLog& log) {
      return begin_method(&rules_, plan.from.value_or(start()), plain, log, budget);
    });
  }

  std::shared_ptr<Puzzle> with(const Mistake& mistake) const override {
    return std::make_shared<PuzzleOf>(board(), mistake);
  }

  const Mistake& mistake() const override { return mistake_; }

 private:
  // The puzzle's own copy of the name, which outlives any search.
  static Slip slip_of(const Mistake& mistake) {
    const auto slip = std::ranges::find(R::slips, mistake.slip);
    return slip == R::slips.end() ? Slip() : *slip;
  }

  Mistake mistake_;
  Bounds bounds_;
  R rules_;
  KeyLayout layout_;
};

}  // namespace statewave
