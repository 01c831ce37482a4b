// Functions that change a case of an Input, or begin one. Each gives the case's new text, or
// nothing where there is no such case or problem.
#include <algorithm>
#include <optional>
#include <string>

#include "bindings/convert.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave::js {
namespace {

template <class Change>
Maybe<std::string> changed(const Reading& reading, std::size_t index, Change change) {
  const Case* found = reading.case_or_draft(index);
  if (found == nullptr || !reading.problem->is_drawn()) return out(std::optional<std::string>());
  Board board = found->board;
  change(board);
  return out(std::optional(reading.problem->write(board)));
}

Maybe<std::string> paint_case(const Reading& reading, std::size_t index, const std::string& symbol,
                              const Array<Cell>& stroke) {
  return changed(reading, index, [&](Board& board) {
    std::vector<Cell> cells;
    for (const emscripten::val& cell : emscripten::vecFromJSArray<emscripten::val>(stroke)) {
      cells.push_back({cell["row"].as<int>(), cell["col"].as<int>()});
    }
    reading.problem->kind.editing.paint(board, reading.problem->palette, symbol[0], cells);
  });
}

Maybe<std::string> resize_case(const Reading& reading, std::size_t index, int rows, int cols,
                               std::optional<int> levels) {
  const Problem& problem = *reading.problem;
  const Sides sides = problem.judge.sides;
  Grid grid{std::clamp(rows, sides.least, sides.most),
            std::clamp(sides.square ? rows : cols, sides.least, sides.most)};
  if (problem.judge.most_cells > 0)
    grid.cols = std::min(grid.cols, problem.judge.most_cells / grid.rows);
  return changed(reading, index, [&](Board& board) {
    const int count = std::clamp(levels.value_or(board.levels.count), 1, problem.judge.most_levels);
    if (const auto resized = problem.kind.editing.resized)
      board = resized(problem, board, grid, count);
  });
}

Maybe<std::string> clear_case(const Reading& reading, std::size_t index) {
  const Problem& problem = *reading.problem;
  const Editing& editing = problem.kind.editing;
  return changed(reading, index, [&](Board& board) {
    board = editing.cleared != nullptr ? editing.cleared(problem, board) : editing.blank(problem);
  });
}

Maybe<std::string> limit_case(const Reading& reading, std::size_t index, int steps) {
  const std::string name(reading.problem->judge.step_limit);
  return changed(reading, index, [&](Board& board) { board.numbers[name] = steps; });
}

Maybe<std::string> blank_case(const std::string& puzzle) {
  const Problem* problem = find_problem(puzzle);
  if (problem == nullptr || !problem->is_drawn()) return out(std::optional<std::string>());
  return out(std::optional(problem->write(problem->kind.editing.blank(*problem))));
}

}  // namespace

EMSCRIPTEN_BINDINGS(edit) {
  emscripten::function("blankCase(puzzle)", &blank_case);
  emscripten::function("paintCase(input, index, symbol, stroke)", &paint_case);
  emscripten::function("limitCase(input, index, steps)", &limit_case);
  emscripten::function("clearCase(input, index)", &clear_case);
  emscripten::function("resizeCase(input, index, rows, cols, levels)", &resize_case);
}

}  // namespace statewave::js
