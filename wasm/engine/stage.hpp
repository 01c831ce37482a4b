// What a case looks like before any search.
#pragma once

#include "engine/problem.hpp"
#include "engine/puzzle.hpp"

namespace statewave {

// A case that is a list must be valid, and then gives its cells their names.
inline Scene scene_of(const Problem& problem, const Board& board) {
  if (problem.stage == nullptr) return scene_of(board, problem.palette);
  const Board stage = problem.stage(board);
  Scene scene = scene_of(stage, problem.palette);
  scene.values = stage.values;
  if (problem.is_drawn()) return scene;
  const auto space = problem.make(problem, board);
  if (space->label(space->starts().front()).empty()) return scene;
  for (Key state; state.cell < stage.marks.size(); ++state.cell) {
    if (stage.marks[state.cell] != gap) scene.labels += space->label(state);
    scene.labels += '\n';
  }
  return scene;
}

}  // namespace statewave
