// One case of a problem, by the right rules or as a solution with one mistake has it.
#pragma once

#include <memory>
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
  const KeyLayout& layout() const { return space_->layout(); }
  Ways ways() const { return space_->ways(); }

  const std::vector<Key>& starts() const { return starts_; }
  bool starts_on_goal() const;
  bool is_goal(const Key& state) const;
  Move<Key> move(const Key& state, int number) const;
  // For A*. It is 0 where the puzzle has none.
  int estimate(const Key& state) const;
  Cell cell_of(const Key& state) const { return board().grid.cell(static_cast<int>(state.cell)); }

  // The states along a route, up to its end or to its first move that is not legal. There are none
  // where there is no such start.
  std::vector<Key> follow(const Route& route) const;
  // Of as much of it as is legal.
  std::int64_t cost_of(const Route& route) const;
  std::string write(const Route& route) const { return write_route(route, ways()); }
  Route read(std::string_view route) const { return read_route(route, ways()); }

  // The puzzle must outlive its search.
  std::unique_ptr<Search> search(const SearchPlan& plan, Budget& budget) const;
  std::string answer(const Outcome& outcome) const;

 private:
  const Problem& problem_;
  Mistake mistake_;
  Slip slip_;
  std::unique_ptr<AnySpace> space_;
  std::vector<Key> starts_;
};

}  // namespace statewave
