#include "mistakes/flawed_search.hpp"

#include "mistakes/flawed_visited.hpp"
#include "search/plain_search.hpp"

namespace statewave {
namespace {

// Any puzzle as a state space, with its states left packed.
class PackedSpace {
 public:
  struct State {
    Cell cell;
    Configuration configuration{};

    bool operator==(const State&) const = default;
  };

  explicit PackedSpace(const Puzzle& puzzle) : puzzle_(puzzle), board_(puzzle.board()) {}

  const Board& board() const { return board_; }
  bool is_goal(const State& state) const { return puzzle_.is_goal(key(state)); }

  Move<State> move(const State& state, Direction direction) const {
    const Move<Key> next = puzzle_.move(key(state), direction);
    if (!next) return next.refusal();
    return State{board_.grid.cell(static_cast<int>(next->cell)), next->configuration};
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

  const Puzzle& puzzle_;
  const Board& board_;
};

}  // namespace

std::unique_ptr<Search> flawed_search(const Puzzle& puzzle, Budget& budget) {
  const PackedSpace space(puzzle);
  return std::make_unique<Search>(budget, [&](LayerLog& log) {
    return std::make_unique<PlainSearch<PackedSpace, FlawedVisited>>(
        space, state_of(space, puzzle.start()), log, budget, puzzle.mistake());
  });
}

}  // namespace statewave
