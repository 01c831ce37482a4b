// Puzzle::search. A search with a mistake is the textbook one, compiled once for all puzzles.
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
    Cell cell;
    Configuration configuration{};

    bool operator==(const State&) const = default;
  };

  explicit PackedSpace(const Puzzle& puzzle)
      : puzzle_(puzzle), board_(puzzle.board()), ways_(puzzle.ways()) {}

  const Board& board() const { return board_; }
  Ways ways() const { return ways_; }
  bool is_goal(const State& state) const { return puzzle_.is_goal(key(state)); }

  std::vector<State> starts() const {
    std::vector<State> states;
    states.reserve(puzzle_.starts().size());
    for (const Key& start : puzzle_.starts()) states.push_back(state(start));
    return states;
  }

  Move<State> move(const State& from, int number) const {
    const Move<Key> next = puzzle_.move(key(from), number);
    if (!next) return next.refusal();
    return {state(*next), next.cost()};
  }

  std::vector<Field> fields() const { return puzzle_.layout().fields(); }
  static Configuration pack(const State& state) { return state.configuration; }
  static State unpack(Cell cell, const Configuration& configuration) {
    return {cell, configuration};
  }

 private:
  Key key(const State& state) const {
    return {static_cast<std::uint32_t>(board_.grid.index(state.cell)), state.configuration};
  }
  State state(const Key& key) const {
    return {board_.grid.cell(static_cast<int>(key.cell)), key.configuration};
  }

  const Puzzle& puzzle_;
  const Board& board_;
  Ways ways_;
};

}  // namespace

std::unique_ptr<Search> Puzzle::search(const SearchPlan& plan, Budget& budget) const {
  return std::make_unique<Search>(budget, [&](LayerLog& log) -> std::unique_ptr<Method> {
    const Strategy strategy =
        mistake_.kind == MistakeKind::overshoot ? Strategy::a_star : plan.strategy;
    if (strategy != Strategy::breadth_first) {
      const auto from = plan.from ? std::vector{*plan.from} : starts_;
      return begin_strategy(*this, strategy, from, log, budget);
    }
    if (!mistake_.is_in_visited_set() && slip_.move == nullptr && slip_.is_goal == nullptr) {
      // The set-wise moves know the judge's own sizes alone.
      const bool plain = plan.plain || mistake_.kind != MistakeKind::none;
      return space_->begin({plan.from, plain}, log, budget);
    }
    const PackedSpace space(*this);
    const auto from = plan.from ? std::vector{state_of(space, *plan.from)} : space.starts();
    return std::make_unique<PlainSearch<PackedSpace, FlawedVisited>>(space, from, log, budget,
                                                                     mistake_);
  });
}

}  // namespace statewave
