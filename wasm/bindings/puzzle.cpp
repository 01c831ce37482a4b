// The class Puzzle, and the values that describe boards and states.
#include "engine/puzzle.hpp"

#include <string>

#include "bindings/convert.hpp"
#include "inspect/state_view.hpp"

namespace statewave::js {
namespace {

Text answer(const Puzzle& puzzle, int case_number, std::optional<Route> route) {
  return out(puzzle.answer({case_number, std::move(route)}));
}

Array<StateView> along(const Puzzle& puzzle, const Route& route, std::size_t first,
                       std::size_t count) {
  return out(views_along(puzzle, route, first, count));
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzle) {
  emscripten::register_type<Text>("string");
  declare_forms<std::string>("string");
  declare_forms<int>("number");
  emscripten::register_type<Array<std::uint32_t>>("Uint32Array");
  emscripten::register_optional<std::string>();
  emscripten::register_optional<int>();

  Record<Cell>("Cell").field<&Cell::row>("row").field<&Cell::col>("col");
  Record<Message>("Message").field<&Message::code>("code").field<&Message::values>("values");
  Record<Piece>("Piece").field<&Piece::row>("row").field<&Piece::col>("col").field<&Piece::mark>(
      "mark");
  Record<Scene>("Scene")
      .field<&Scene::rows>("rows")
      .field<&Scene::cols>("cols")
      .field<&Scene::scenery>("scenery")
      .field<&Scene::pieces>("pieces");
  Record<Field>("Field")
      .field<&Field::name>("name")
      .field<&Field::parts>("parts")
      .field<&Field::bits_per_part>("bitsPerPart");
  Record<StateView>("State")
      .field<&StateView::key>("key")
      .field<&StateView::cell>("cell")
      .field<&StateView::layer>("layer")
      .field<&StateView::goal>("goal")
      .field<&StateView::pieces>("pieces");

  emscripten::class_<Puzzle>("Puzzle")
      .smart_ptr<std::shared_ptr<Puzzle>>("Puzzle")
      .function("isTooLate(steps)", &Puzzle::is_too_late)
      .function("goalCell", &Puzzle::goal_cell)
      .function(
          "fields", +[](const Puzzle& puzzle) { return out(puzzle.layout().fields()); })
      .function("answer(caseNumber, route)", &answer)
      .function("along(route, first, count)", &along)
      .function(
          "cellsAlong(route)", +[](const Puzzle& puzzle, const Route& route) {
            return out(cells_along(puzzle, route));
          });
}

}  // namespace statewave::js
