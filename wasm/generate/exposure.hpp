// What the generator needs to aim a case at a mistake.
#pragma once

#include <cstdint>
#include <optional>

#include "generate/trial.hpp"

namespace statewave {

// The known mistakes that a small board can expose, one after another, round and round.
Mistake mistake_in_turn(const Puzzle& puzzle, std::uint64_t turn);

// Whether the judge would refuse the mistaken search's answer. Both trials must have finished.
bool is_refused(const Puzzle& puzzle, const Trial& right, const Puzzle& mistaken,
                const Trial& wrong);

// The board with its goal moved to a cell that the two searches reach in different layers, if there
// is one and the goal can move. One pair of searches then tries every place for the goal at once.
std::optional<Board> with_goal_astray(const Puzzle& puzzle, const Trial& right, const Trial& wrong);

}  // namespace statewave
