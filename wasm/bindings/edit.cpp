// Functions that change a case of an Input, or begin one. Each gives the case's new text, or
// nothing where there is no such case or puzzle.
#include "edit/edit.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "bindings/convert.hpp"
#include "edit/whole_board.hpp"
#include "engine/registry.hpp"
#include "text/reader.hpp"

namespace statewave::js {
namespace {

template <class Change>
Maybe<std::string> changed(const Reading& reading, std::size_t index, Change change) {
  const Case* found = reading.case_or_draft(index);
  if (found == nullptr) return out(std::optional<std::string>());
  Board board = found->board;
  change(board);
  return out(std::optional(reading.kind->write(board)));
}

Maybe<std::string> paint_case(const Reading& reading, std::size_t index, const std::string& symbol,
                              const Array<Cell>& stroke) {
  return changed(reading, index, [&](Board& board) {
    std::vector<Cell> cells;
    for (const emscripten::val& cell : emscripten::vecFromJSArray<emscripten::val>(stroke)) {
      cells.push_back({cell["row"].as<int>(), cell["col"].as<int>()});
    }
    paint(board, reading.kind->palette, symbol[0], cells);
  });
}

Maybe<std::string> resize_case(const Reading& reading, std::size_t index, int rows, int cols) {
  const Sides sides = reading.kind->judge.sides;
  const Grid grid{std::clamp(rows, sides.least, sides.most),
                  std::clamp(sides.square ? rows : cols, sides.least, sides.most)};
  return changed(reading, index, [&](Board& board) {
    board = resized(board, reading.kind->palette, reading.kind->judge, grid);
  });
}

Maybe<std::string> clear_case(const Reading& reading, std::size_t index) {
  return changed(reading, index, [&](Board& board) {
    board = cleared(board, reading.kind->palette, reading.kind->judge);
  });
}

Maybe<std::string> limit_case(const Reading& reading, std::size_t index, int steps) {
  const std::string name(reading.kind->judge.step_limit);
  return changed(reading, index, [&](Board& board) { board.numbers[name] = steps; });
}

Maybe<std::string> blank_case(const std::string& puzzle) {
  const PuzzleKind* kind = find_kind(puzzle);
  if (kind == nullptr) return out(std::optional<std::string>());
  return out(std::optional(kind->write(blank_board(kind->palette, kind->judge))));
}

}  // namespace

EMSCRIPTEN_BINDINGS(edit) {
  emscripten::function("blankCase(puzzle)", &blank_case);
  emscripten::function("paintCase(input, index, symbol, stroke)", &paint_case);
  emscripten::function("limitCase(input, index, steps)", &limit_case);
  emscripten::function("clearCase(input, index)", &clear_case);
  emscripten::function("resizeCase(input, index, rows, cols)", &resize_case);
}

}  // namespace statewave::js
