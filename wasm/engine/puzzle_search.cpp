// Puzzle::search. A search with a mistake or a limit on steps is the textbook one, compiled once
// for all puzzles, as is that of a puzzle whose cases are all small.
#include <memory>
#include <vector>

#include "engine/puzzle.hpp"
#include "engine/strategies.hpp"
#include "search/flawed_visited.hpp"
#include "search/plain_search.hpp"

namespace statewave {
namespace {

// Any puzzle as a space, mistake and all, with its states left packed.
class PackedSpace {
 public:
  struct State {
    int index = 0;
    Configuration configuration{};

    bool operator==(const State& other) const { return same(key(*this), key(other)); }
  };

  PackedSpace(const Puzzle& puzzle, int made, const Budget& budget)
      : puzzle_(puzzle),
        board_(puzzle.board()),
        ways_(puzzle.ways()),
        made_(made),
        budget_(budget) {}

  const Board& board() const { return board_; }
  Ways ways() const { return ways_; }
  bool is_goal(const State& state) const { return puzzle_.is_goal(key(state)); }

  std::vector<State> starts() const {
    std::vector<State> states;
    states.reserve(puzzle_.starts().size());
    for (const Key& start : puzzle_.starts()) states.push_back(state(start));
    return states;
  }

  int moves_from(const State& state) const {
    if (!ways_.empty()) return static_cast<int>(ways_.size());
    budget_.require_room(puzzle_.space().bytes_held());
    return puzzle_.moves_from(key(state));
  }

  Move<State> move(const State& from, int number, int made = 0) const {
    const Move<Key> next = puzzle_.move(key(from), number, made_ + made);
    if (!next) return next.refusal();
    return {state(*next), next.cost()};
  }

  std::vector<Field> fields() const { return puzzle_.layout().fields(); }
  static Configuration pack(const State& state) { return state.configuration; }
  static State unpack(int index, const Configuration& configuration) {
    return {index, configuration};
  }

 private:
  static Key key(const State& state) {
    return {static_cast<std::uint32_t>(state.index), state.configuration};
  }
  static State state(const Key& key) { return {static_cast<int>(key.cell), key.configuration}; }

  const Puzzle& puzzle_;
  const Board& board_;
  Ways ways_;
  int made_;
  const Budget& budget_;
};

}  // namespace

std::unique_ptr<Search> Puzzle::search(const SearchPlan& plan, Budget& budget) const {
  return std::make_unique<Search>(budget, [&](LayerLog& log) -> std::unique_ptr<Method> {
    const Strategy strategy =
        mistake_.kind == MistakeKind::overshoot ? Strategy::a_star : plan.strategy;
    const bool weighs = weights_heeded() != Weights::equal && !mistake_.is_in_visited_set();
    const bool is_usual = strategy == Strategy::breadth_first && mistake_.kind == MistakeKind::none;
    if (weighs && is_usual && !is_timed()) {
      if (auto own = space_->begin(plan, log, budget)) return own;
    }
    if (strategy != Strategy::breadth_first || weighs) {
      const auto from = plan.from ? std::vector{*plan.from} : starts_;
      return begin_strategy(*this, strategy, from, log, budget);
    }
    return begin_breadth_first(plan, log, budget);
  });
}

std::unique_ptr<Method> Puzzle::begin_breadth_first(const SearchPlan& plan, LayerLog& log,
                                                    Budget& budget) const {
  const bool has_usual_clock = problem_.judge.most_steps == 0 && slip_.deadline == nullptr &&
                               (deadlines_.empty() || plan.made == 0);
  if (!mistake_.is_in_visited_set() && slip_.move == nullptr && slip_.is_goal == nullptr &&
      has_usual_clock) {
    // The set-wise moves know the judge's own sizes alone.
    const bool plain = plan.plain || mistake_.kind != MistakeKind::none;
    if (auto own = space_->begin({plan.from, plain}, log, budget)) return own;
  }
  const PackedSpace space(*this, plan.made, budget);
  const auto from = plan.from ? std::vector{state_of(space, *plan.from)} : space.starts();
  if (!mistake_.is_in_visited_set())
    return std::make_unique<PlainSearch<PackedSpace>>(space, from, log, budget);
  return std::make_unique<PlainSearch<PackedSpace, FlawedVisited>>(space, from, log, budget,
                                                                   mistake_);
}

}  // namespace statewave
