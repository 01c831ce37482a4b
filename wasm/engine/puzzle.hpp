// One case of a problem, by the right rules or as a solution with one mistake has it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/mistake.hpp"
#include "engine/problem.hpp"

namespace statewave {

class Puzzle {
 public:
  // Throws InvalidBoard. mistakes/known_mistakes.hpp finds the slip that a mistake names.
  Puzzle(const Problem& problem, const Board& board, Mistake mistake = {}, const Slip& slip = {});

  const Problem& problem() const { return problem_; }
  const Mistake& mistake() const { return mistake_; }
  // For its facets. It knows nothing of the mistake.
  const AnySpace& space() const { return *space_; }
  const Board& board() const { return space_->board(); }
  // The case as it is written, which is the board unless the problem has a stage.
  const Board& given() const { return given_ ? *given_ : board(); }
  const KeyLayout& layout() const { return space_->layout(); }
  Ways ways() const { return space_->ways(); }

  const std::vector<Key>& starts() const { return starts_; }
  bool starts_on_goal() const;
  bool is_goal(const Key& state) const;
  int moves_from(const Key& state) const { return space_->moves_from(state); }
  NamedWay way(const Key& state, int number) const;
  // `made` is the moves made so far, which deadlines and a limit on steps count.
  Move<Key> move(const Key& state, int number, int made = 0) const {
    return is_amended_ ? amended_move(state, number, made) : space_->move(state, number);
  }
  bool is_weighted() const { return space_->weights() != Weights::equal; }
  // What the search goes by, which under a mistake may be less than the rules ask.
  Weights weights_heeded() const { return slip_.weights.value_or(space_->weights()); }
  // The layers that a move goes on by.
  int layers_of(const Move<Key>& move) const { return is_weighted() ? move.cost() : 1; }
  bool is_timed() const { return !deadlines_.empty() || problem_.judge.most_steps > 0; }
  const Slip& slip() const { return slip_; }
  // For A*. It is 0 where the puzzle has none.
  int estimate(const Key& state) const;
  Cell cell_of(const Key& state) const { return board().grid.cell(static_cast<int>(state.cell)); }

  // Visits the states along a route, each with what it has cost so far, up to its end or to its
  // first move that is not legal. There are none where there is no such start.
  void walk(const Route& route,
            const std::function<void(const Key&, std::int64_t cost)>& visit) const;
  std::vector<Key> follow(const Route& route) const;
  // Of as much of it as is legal.
  std::int64_t cost_of(const Route& route) const;
  std::string write(const Route& route) const { return write_route(route, ways()); }
  Route read(std::string_view route) const { return read_route(route, ways()); }

  // The puzzle must outlive its search.
  std::unique_ptr<Search> search(const SearchPlan& plan, Budget& budget) const;
  std::string answer(const Outcome& outcome) const;

 private:
  std::unique_ptr<Method> begin_breadth_first(const SearchPlan& plan, LayerLog& log,
                                              Budget& budget) const;
  Move<Key> amended_move(const Key& state, int number, int made) const;
  Move<Key> in_time(const Move<Key>& next, int steps) const;

  const Problem& problem_;
  Mistake mistake_;
  Slip slip_;
  std::unique_ptr<AnySpace> space_;
  std::vector<Key> starts_;
  std::optional<Board> given_;
  std::span<const int> deadlines_;
  // Whether time or a slip has a say in the moves, beside the rules.
  bool is_amended_;
};

}  // namespace statewave
