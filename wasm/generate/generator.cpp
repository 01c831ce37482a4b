#include "generate/generator.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/slips.hpp"
#include "generate/exposure.hpp"
#include "generate/random_board.hpp"
#include "mistakes/known_mistakes.hpp"

namespace statewave {
namespace {

// How a flavour is climbed. Effort is in states and cells, and about 30,000 take a millisecond.
struct Pace {
  // The random boards that a climb picks its start from.
  int samples;
  // The changes without gain after which a climb is given up for a new one.
  int patience;
  // On the largest boards, one trial is more than the whole effort.
  int fewest_boards;
  std::uint64_t effort;
};

Pace pace_of(Flavour aim) {
  if (aim == Flavour::heavy) return {60, 2000, 6, UINT64_MAX};
  if (aim == Flavour::long_answer) return {200, 400, 20, 6'000'000};
  if (aim == Flavour::exposing) return {4, 40, 6, 1'500'000};
  return {8, 60, 6, 60'000};
}

// What it costs to set a search up, and to close a layer.
constexpr int effort_per_board = 300;
constexpr int effort_per_layer = 20;
// What it costs to write a large list, read it back and build its space, by the number and letter.
constexpr int effort_per_value = 16;
constexpr int effort_per_letter = 24;
// A size may have no case of the flavour at all.
constexpr int most_boards_in_vain = 3000;
constexpr std::uint64_t most_effort_in_vain = 200'000'000;
constexpr int most_lists_unchanged = 200;
constexpr int most_boards_before_least = 20;
// Some small mixed cases are kept this light, or every climb would end on a long answer.
constexpr std::uint32_t light_states = 2000;
constexpr int small_side = 8;
// A mistake that only wastes work is exposed by this many times the states.
constexpr int notable_waste = 10;

// Aims and mistakes go by turns and not by lot, so that a few cases leave none of them out.
constexpr std::uint64_t turn_of(const Recipe& recipe) {
  return std::uint64_t{recipe.seed} + recipe.number;
}

Flavour aim_of(const Recipe& recipe, const Judge& judge) {
  if (recipe.flavour != Flavour::mixed) return recipe.flavour;
  if (turn_of(recipe) % 3 != 0) return Flavour::exposing;
  return turn_of(recipe) % 9 == 0 && judge.may_be_impossible() ? Flavour::impossible
                                                               : Flavour::solvable;
}

std::uint64_t effort_to_build(const Board& board) {
  std::uint64_t effort = effort_per_value * board.values.size();
  for (const std::string& word : board.words) effort += effort_per_letter * word.size();
  return effort;
}

// A limit tests most where it is just too tight, or just enough.
void choose_step_limit(Board& board, const Judge& judge, const Trial& trial, Flavour aim,
                       Random& random) {
  if (judge.step_limit.empty()) return;
  int slack = random.one_in(2) ? 1 : random.between(2, 50);
  if (aim == Flavour::exposing && random.one_in(4)) slack = 0;
  // With no way, the limit must not cut a solution's search short.
  board.numbers[std::string(judge.step_limit)] = trial.steps_or(trial.layers) + slack;
}

}  // namespace

Generator::Generator(const Problem& problem, Recipe recipe, Budget& budget)
    : problem_(problem),
      recipe_(std::move(recipe)),
      budget_(budget),
      random_(std::uint64_t{recipe_.seed} << 32 | recipe_.number),
      aim_(aim_of(recipe_, problem.judge)) {
  const bool is_light =
      recipe_.flavour == Flavour::mixed && aim_ != Flavour::impossible && random_.one_in(4);
  const bool is_small = std::min(recipe_.side, problem.judge.sides.most) <= small_side;
  if (is_light && is_small) recipe_.most_states = std::min(recipe_.most_states, light_states);
}

void Generator::advance(std::uint64_t effort) {
  for (const std::uint64_t before = spent_; !is_done() && spent_ - before <= effort;) {
    consider(next_board());
  }
}

bool Generator::is_done() const {
  if (best_ && best_->exposes) return true;
  // Every case has an answer, so there is nothing to look for.
  if (aim_ == Flavour::impossible && !problem_.judge.may_be_impossible()) return true;
  const Pace pace = pace_of(aim_);
  const bool is_spent = spent_ >= recipe_.effort.value_or(pace.effort);
  const Candidate* found = best();
  if (found == nullptr) {
    if (recipe_.flavour == Flavour::exposing) return is_spent;
    return boards_tried_ >= most_boards_in_vain || spent_ >= most_effort_in_vain;
  }
  const bool is_near_the_most = found->trial.states >= std::uint64_t{recipe_.most_states} / 10 * 9;
  if (aim_ == Flavour::heavy && is_near_the_most) return true;
  return is_spent && boards_tried_ >= pace.fewest_boards;
}

const Generator::Candidate* Generator::best() const {
  if (!best_) return nullptr;
  // A mixed case that missed its aim is still a case.
  const bool fits = recipe_.flavour == Flavour::exposing ? best_->exposes : best_->score > 0;
  return fits || recipe_.flavour == Flavour::mixed ? &*best_ : nullptr;
}

Board Generator::next_board() {
  follows_lead_ = lead_.has_value();
  if (auto lead = std::exchange(lead_, std::nullopt)) return std::move(*lead);
  const Sampling& sampling = problem_.kind.sampling;
  const Pace pace = pace_of(aim_);
  if (stale_ > pace.patience) {
    current_.reset();
    climb_length_ = stale_ = 0;
  }
  // A climb leads away from a case that starts on its goal. A blank or the least one may be such.
  const bool has_one_size = problem_.judge.sides.least == problem_.judge.sides.most;
  if (recipe_.mistake.slip == needs_a_move.name &&
      (has_one_size || boards_tried_ > most_boards_before_least)) {
    const auto blank = problem_.kind.editing.blank;
    if (blank != nullptr && problem_.judge.sides.most <= recipe_.side && random_.one_in(2))
      return blank(problem_);
    const int least = problem_.judge.sides.least;
    if (!problem_.is_drawn()) return sampling.random(problem_, {{least, least}}, random_);
  }
  if (!current_ || current_->score == 0 || climb_length_ < pace.samples) {
    const bool winds = random_.one_in(aim_ == Flavour::long_answer ? 2 : 6);
    const Style style{next_grid(), !recipe_.is_unusual, winds, is_aimed_at_size()};
    Board board = sampling.random(problem_, style, random_);
    // With the goal shut away, a search has to visit everything.
    const bool seals = (aim_ == Flavour::heavy || aim_ == Flavour::impossible) && random_.one_in(2);
    const bool may_seal =
        seals && problem_.judge.promise == Promise::none && problem_.stage == nullptr;
    if (const auto puzzle = may_seal ? fair_case(problem_, board) : nullptr) {
      wall_in_goals(board, *puzzle);
    }
    // A list has no walls, and may be made with a way. Then only a change can cut it.
    const bool is_stuck = aim_ == Flavour::impossible && boards_tried_ > most_lists_unchanged;
    if (is_stuck && !problem_.is_drawn()) sampling.mutate(problem_, board, random_);
    return board;
  }
  Board board = current_->board;
  for (int changes = random_.between(1, 2); changes > 0; --changes) {
    sampling.mutate(problem_, board, random_);
  }
  return board;
}

Grid Generator::next_grid() {
  const auto [least, most, square] = problem_.judge.sides;
  int side = std::clamp(recipe_.side, least, most);
  while (problem_.judge.most_cells > 0 && side * side > problem_.judge.most_cells) --side;
  if (is_aimed_at_size()) return {side, side};
  // The start can be the goal only by chance, and where both lie in corners only on one cell.
  const bool tries_least = aim_ == Flavour::exposing && problem_.judge.may_start_on_goal;
  if (tries_least && random_.one_in(10)) return {least, least};
  const int longer = random_.between(std::max(least, side - side / 4), side);
  if (square) return {longer, longer};
  const int shorter =
      random_.between(random_.one_in(6) ? least : std::max(least, side / 2), longer);
  return random_.one_in(2) ? Grid{longer, shorter} : Grid{shorter, longer};
}

void Generator::consider(Board board) {
  ++boards_tried_;
  ++stale_;
  spent_ += effort_per_board + board.grid.size() + board.values.size() + board.words.size();
  // A small case is over soon whatever it costs, and needs all its tries to expose a mistake.
  if (is_aimed_at_size()) spent_ += effort_to_build(board);
  const auto puzzle = fair_case(problem_, board);
  if (!puzzle || problem_.is_unusual(board) != recipe_.is_unusual) return;
  ++climb_length_;
  if (problem_.stage != nullptr) spent_ += puzzle->board().grid.size();
  const Trial trial = try_out(*puzzle, recipe_.most_states, budget_);
  spent_ += trial.states * (is_aimed_at_size() ? problem_.effort_per_state : 1) +
            std::uint64_t{effort_per_layer} * trial.layers;
  if (!trial.finished || !keeps_promise(*puzzle, trial)) return;

  choose_step_limit(board, problem_.judge, trial, aim_, random_);
  Candidate candidate{std::move(board), trial, score_of(trial)};
  if (aim_ == Flavour::exposing) try_mistake(candidate);
  if (!best_ || candidate.exposes || candidate.score > best_->score) best_ = candidate;
  if (!current_ || candidate.score > current_->score) stale_ = 0;
  if (!current_ || candidate.score >= current_->score) current_ = std::move(candidate);
}

std::uint64_t Generator::score_of(const Trial& trial) const {
  if (aim_ == Flavour::heavy) return trial.states;
  if (aim_ == Flavour::impossible) return trial.has_answer ? 0 : trial.states;
  // On a deep board every rule matters, whether or not the way ends at the goal.
  if (aim_ == Flavour::exposing) return trial.layers + trial.steps_or(0) / 2;
  if (!trial.has_answer) return 0;
  return problem_.judge.has_goal() ? trial.steps_or(0) : std::max(0, trial.layers - 1);
}

void Generator::try_mistake(Candidate& candidate) {
  const auto puzzle = std::make_shared<Puzzle>(problem_, candidate.board);
  Mistake& mistake = recipe_.mistake;
  // Every third turn is not aimed at a mistake.
  if (mistake.kind == MistakeKind::none) {
    mistake = mistake_in_turn(*puzzle, turn_of(recipe_) - turn_of(recipe_) / 3);
  }
  const auto mistaken = with_mistake(*puzzle, mistake);
  const Trial& right = candidate.trial;
  const std::uint64_t waste = notable_waste * right.states;
  const std::uint64_t allowed = mistake.only_wastes_work() ? waste : waste + 2000;
  const Trial wrong = try_out(*mistaken, std::min<std::uint64_t>(allowed, UINT32_MAX), budget_);
  spent_ += effort_per_board + 3 * wrong.states;
  if (mistake.only_wastes_work()) {
    candidate.exposes = wrong.states > waste;
    candidate.score = 1 + 100 * wrong.states / std::max<std::uint64_t>(1, right.states);
  } else if (wrong.finished) {
    candidate.exposes = is_refused(*puzzle, right, *mistaken, wrong);
    // The climb must not end on a deep board to which the mistake does nothing.
    if (wrong.states != right.states) candidate.score *= 4;
    if (!follows_lead_) lead_ = with_goal_astray(*puzzle, right, wrong);
  }
}

}  // namespace statewave
