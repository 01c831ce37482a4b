// Presents a puzzle's own types as an AnySpace. A facet is a member with the name that it has
// there.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "engine/any_space.hpp"
#include "engine/problem.hpp"

namespace statewave {

// Declared only, so that the searches can be compiled apart. puzzles/searches.cpp does that.
template <Space P>
std::unique_ptr<Method> begin_method(const P& puzzle, const SearchPlan& plan, LayerLog& log,
                                     Budget& budget);

// The same, for the move alone of a puzzle that says `has_quick_move`, as one does that is searched
// by key or has very long routes.
template <Space P>
Move<Key> quick_move(const P& puzzle, const Key& key, int number);

template <Space P>
class SpaceOf final : public AnySpace {
  using State = typename P::State;

 public:
  explicit SpaceOf(P puzzle) : puzzle_(std::move(puzzle)), layout_(layout_of(puzzle_)) {}

  static const P& inside(const AnySpace& space) {
    return static_cast<const SpaceOf&>(space).puzzle_;
  }

  const KeyLayout& layout() const override { return layout_; }
  Ways ways() const override { return puzzle_.ways(); }
  bool is_goal(const Key& key) const override { return puzzle_.is_goal(state(key)); }

  std::vector<Key> starts() const override { return keys_of(puzzle_.starts()); }

  Move<Key> move(const Key& key, int number) const override {
    if constexpr (requires { P::has_quick_move; }) {
      return quick_move(puzzle_, key, number);
    } else {
      return packed(puzzle_, puzzle_.move(state(key), number));
    }
  }

  std::unique_ptr<Method> begin(const SearchPlan& plan, LayerLog& log,
                                Budget& budget) const override {
    if constexpr (requires { P::is_searched_by_key; }) {
      return nullptr;
    } else {
      return begin_method(puzzle_, plan, log, budget);
    }
  }

  int moves_from(const Key& key) const override {
    if constexpr (requires { &P::moves_from; }) return puzzle_.moves_from(state(key));
    return static_cast<int>(ways().size());
  }

  std::string title_of(const Key& key, int number) const override {
    if constexpr (requires { &P::title_of; }) return puzzle_.title_of(state(key), number);
    return {};
  }

  Weights weights() const override {
    if constexpr (requires { &P::weights; }) return puzzle_.weights();
    return Weights::equal;
  }

  std::span<const int> deadlines() const override {
    if constexpr (requires { &P::deadlines; }) return puzzle_.deadlines();
    return {};
  }

  std::string label(const Key& key) const override {
    if constexpr (requires { &P::label; }) return puzzle_.label(state(key));
    return {};
  }

  std::uint64_t bytes_held() const override {
    if constexpr (requires { &P::bytes_held; }) return puzzle_.bytes_held();
    return 0;
  }

  const Board& board() const override {
    if constexpr (OnBoard<P>) return puzzle_.board();
    static const Board one_cell = Board::filled({1, 1}, gap);
    return one_cell;
  }

  bool has_goal() const override {
    if constexpr (requires { puzzle_.has_goal(); }) return puzzle_.has_goal();
    return true;
  }

  std::vector<Cell> goal_cells() const override {
    if constexpr (requires { puzzle_.goal_cells(); }) return puzzle_.goal_cells();
    if constexpr (requires { puzzle_.goal_cell(); }) return {puzzle_.goal_cell()};
    return {};
  }

  bool is_too_late(int steps) const override {
    if constexpr (requires { &P::is_too_late; }) return puzzle_.is_too_late(steps);
    return false;
  }

  std::optional<int> estimate(const Key& key) const override {
    if constexpr (requires { &P::estimate; }) return puzzle_.estimate(state(key));
    return std::nullopt;
  }

  std::optional<std::vector<Key>> goals() const override {
    if constexpr (requires { &P::goals; }) {
      if (has_goal()) return keys_of(puzzle_.goals());
    }
    return std::nullopt;
  }

  std::vector<Piece> pieces(const Key& key) const override {
    if constexpr (requires { &P::pieces; }) return puzzle_.pieces(state(key));
    return {};
  }

  std::optional<Cell> far_end(const Key& key) const override {
    if constexpr (requires { &P::far_end; }) return puzzle_.far_end(state(key));
    return std::nullopt;
  }

  std::optional<Reason> why_no_way(bool goal_covered) const override {
    if constexpr (requires { &P::why_no_way; }) return puzzle_.why_no_way(goal_covered);
    return std::nullopt;
  }

  std::vector<Cell> cells_of(const Key& key, int field, int part) const override {
    if constexpr (requires { &P::cells_of; }) return puzzle_.cells_of(state(key), field, part);
    return {};
  }

  std::vector<Message> classic(const Key& key) const override {
    if constexpr (requires { &P::classic; }) return puzzle_.classic(state(key));
    return {};
  }

  ConfigurationTest shares_bucket(const Configuration& configuration) const override {
    if constexpr (requires { &P::shares_bucket; }) return puzzle_.shares_bucket(configuration);
    return nullptr;
  }

 private:
  std::vector<Key> keys_of(const std::vector<State>& states) const {
    std::vector<Key> keys;
    keys.reserve(states.size());
    for (const State& each : states) keys.push_back(key_of(puzzle_, each));
    return keys;
  }

  State state(const Key& key) const { return state_of(puzzle_, key); }

  P puzzle_;
  KeyLayout layout_;
};

template <Space P>
std::unique_ptr<AnySpace> space_of(P puzzle) {
  return std::make_unique<SpaceOf<P>>(std::move(puzzle));
}

// A slip in the moves. `wrong` takes the right rules, a state and a move's number.
template <Space P, auto wrong>
constexpr Slip wrong_move(std::string_view name) {
  return {.name = name, .move = [](const AnySpace& space, const Key& key, int number) {
            const P& puzzle = SpaceOf<P>::inside(space);
            return packed(puzzle, wrong(puzzle, state_of(puzzle, key), number));
          }};
}

// A slip in the test for the goal. `wrong` takes the right rules and a state.
template <Space P, auto wrong>
constexpr Slip wrong_goal(std::string_view name) {
  return {.name = name, .is_goal = [](const AnySpace& space, const Key& key) {
            const P& puzzle = SpaceOf<P>::inside(space);
            return wrong(puzzle, state_of(puzzle, key));
          }};
}

}  // namespace statewave
