#include "engine/strategies.hpp"

#include "engine/a_star.hpp"
#include "engine/both_ends.hpp"
#include "engine/depth_first.hpp"
#include "engine/survey.hpp"

namespace statewave {

bool offers(const Puzzle& puzzle, Strategy strategy) {
  if (strategy == Strategy::breadth_first) return true;
  // Only breadth-first search gives every distance, and only it is run with mistakes.
  const AnySpace& space = puzzle.space();
  if (!space.has_goal() || puzzle.mistake().kind != MistakeKind::none) return false;
  if (strategy == Strategy::both_ends) return space.goals().has_value();
  return strategy == Strategy::depth_first || space.estimate(puzzle.starts().front()).has_value();
}

std::unique_ptr<Method> begin_strategy(const Puzzle& puzzle, Strategy strategy,
                                       const std::vector<Key>& starts, LayerLog& log,
                                       Budget& budget) {
  if (strategy == Strategy::both_ends)
    return std::make_unique<BothEnds>(puzzle, starts, log, budget);
  if (strategy == Strategy::survey) return std::make_unique<Survey>(puzzle, starts, log, budget);
  if (strategy == Strategy::a_star) return std::make_unique<AStar>(puzzle, starts, log, budget);
  return std::make_unique<DepthFirst>(puzzle, starts, log, budget);
}

}  // namespace statewave
