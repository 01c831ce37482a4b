// Offers simpler and simpler versions of a case, each one fair. The caller accepts those on which
// its program still fails, until a whole round of changes finds nothing simpler.
#pragma once

#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

class Shrinker {
 public:
  Shrinker(const Puzzle& puzzle, Budget& budget);

  const Problem& problem() const { return problem_; }
  // Null when there is nothing more to try.
  const Board* next();
  // Goes on from the board last offered.
  void accept();

 private:
  void follow_step_limit(const Puzzle& puzzle);

  const Problem& problem_;
  Budget& budget_;
  Board board_;
  Board offered_;
  std::vector<Change> changes_;
  std::size_t at_ = 0;
  std::size_t tried_in_vain_ = 0;
};

}  // namespace statewave
