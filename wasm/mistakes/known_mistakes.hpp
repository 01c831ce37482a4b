// The mistakes that are worth suspecting of any solution that gives wrong answers.
#pragma once

#include <memory>
#include <vector>

#include "engine/puzzle.hpp"

namespace statewave {

// The problem's slips, then keys that leave something out, then hashes with the usual moduli. Of a
// field such as a snake's links, keys that keep the first one, two, … up to `most_kept` parts.
std::vector<Mistake> known_mistakes(const Puzzle& puzzle, int most_kept = 64);

// The rest, which random boards expose with no aiming: bounds that are off by one, and an estimate
// that overshoots.
std::vector<Mistake> unaimed_mistakes(const Puzzle& puzzle);

// The same case as a solution with that mistake has it: its moves, its search and its answer.
std::shared_ptr<Puzzle> with_mistake(const Puzzle& puzzle, const Mistake& mistake);

}  // namespace statewave
