#include "generate/shrinker.hpp"

#include <algorithm>
#include <string>

#include "edit/whole_board.hpp"
#include "generate/random_board.hpp"
#include "generate/trial.hpp"

namespace statewave {

Shrinker::Shrinker(const Puzzle& puzzle, Budget& budget)
    : problem_(puzzle.problem()),
      budget_(budget),
      board_(puzzle.given()),
      changes_(problem_.kind.sampling.simplifications(problem_, board_)) {
  // From here on it is a board of the problem's own, and is held to all that those must have.
  board_.notation = nullptr;
}

const Board* Shrinker::next() {
  const bool stays_usual = !problem_.is_unusual(board_);
  while (tried_in_vain_ < changes_.size()) {
    ++tried_in_vain_;
    at_ %= changes_.size();
    offered_ = changes_[at_++](board_);
    if (stays_usual) draw_border(offered_, problem_.judge);
    open_ends(offered_, problem_);
    if (offered_ == board_ || (stays_usual && problem_.is_unusual(offered_))) continue;
    const auto puzzle = fair_case(problem_, offered_);
    if (!puzzle) continue;
    const bool needs_search = problem_.judge.promise != Promise::none;
    if (needs_search && !keeps_promise(*puzzle, try_out(*puzzle, UINT32_MAX, budget_))) continue;
    follow_step_limit(*puzzle);
    return &offered_;
  }
  return nullptr;
}

void Shrinker::accept() {
  // A smaller board has new halves to try first. Otherwise the round goes on.
  if (offered_.grid != board_.grid) at_ = 0;
  board_ = offered_;
  tried_in_vain_ = 0;
  changes_ = problem_.kind.sampling.simplifications(problem_, board_);
}

// A failure that hangs on the limit stays only if the limit keeps its distance from the answer.
void Shrinker::follow_step_limit(const Puzzle& puzzle) {
  if (problem_.judge.step_limit.empty()) return;
  const Trial before = try_out(Puzzle(problem_, board_), UINT32_MAX, budget_);
  const Trial after = try_out(puzzle, UINT32_MAX, budget_);
  if (!before.route || !after.route) return;
  int& limit = offered_.numbers[std::string(problem_.judge.step_limit)];
  limit = std::max(1, limit + after.steps_or(0) - before.steps_or(0));
}

}  // namespace statewave
