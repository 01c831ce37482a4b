#include "engine/strategies.hpp"

#include "engine/a_star.hpp"
#include "engine/both_ends.hpp"
#include "engine/cheapest_first.hpp"
#include "engine/depth_first.hpp"
#include "engine/survey.hpp"

namespace statewave {

bool offers(const Puzzle& puzzle, Strategy strategy) {
  if (strategy == Strategy::breadth_first) return true;
  // Only the usual search gives every distance or the least cost, and only it is run with mistakes.
  const AnySpace& space = puzzle.space();
  if (!space.has_goal() || puzzle.is_weighted() || puzzle.mistake().kind != MistakeKind::none)
    return false;
  if (strategy == Strategy::a_star) return space.estimate(puzzle.starts().front()).has_value();
  // A state that is reached late may be of no use, and these two would not come back to it.
  return !puzzle.is_timed() && (strategy == Strategy::depth_first || space.goals().has_value());
}

std::unique_ptr<Method> begin_strategy(const Puzzle& puzzle, Strategy strategy,
                                       const std::vector<Key>& starts, LayerLog& log,
                                       Budget& budget) {
  if (strategy == Strategy::breadth_first)
    return std::make_unique<CheapestFirst>(puzzle, starts, log, budget);
  if (strategy == Strategy::both_ends)
    return std::make_unique<BothEnds>(puzzle, starts, log, budget);
  if (strategy == Strategy::survey) return std::make_unique<Survey>(puzzle, starts, log, budget);
  if (strategy == Strategy::a_star) return std::make_unique<AStar>(puzzle, starts, log, budget);
  return std::make_unique<DepthFirst>(puzzle, starts, log, budget);
}

}  // namespace statewave
