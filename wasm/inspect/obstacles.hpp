// What stood between a search and its goal: from the reached cells nearest the goal, the moves
// towards it that were refused.
#pragma once

#include <vector>

#include "inspect/moves.hpp"

namespace statewave {

struct Obstacle {
  // The earliest state that was refused so.
  StateView state;
  MoveView move;
};

// Nearest first, one for each cell, direction and reason. Each cell's earliest states are sampled.
std::vector<Obstacle> obstacles_of(const Puzzle& puzzle, const Search& search);

}  // namespace statewave
