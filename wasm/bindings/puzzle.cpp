// The class Puzzle, and the values that describe boards and states.
#include "engine/puzzle.hpp"

#include <array>
#include <string>

#include "bindings/convert.hpp"
#include "engine/answers.hpp"
#include "inspect/links.hpp"
#include "inspect/state_view.hpp"

namespace statewave::js {

constexpr std::array weights_names{"equal", "zero-one", "any", "then-steps"};
template <>
inline constexpr std::span<const char* const> names_of<Weights> = weights_names;

namespace {

Text answer(const Puzzle& puzzle, int case_number, std::optional<std::string> route) {
  return out(
      puzzle.answer({case_number, route ? std::optional(puzzle.read(*route)) : std::nullopt}));
}

Array<StateView> along(const Puzzle& puzzle, const std::string& route, std::size_t first,
                       std::size_t count) {
  return out(views_along(puzzle, puzzle.read(route), first, count));
}

Array<NamedWay> ways(const Puzzle& puzzle) {
  std::vector<NamedWay> table;
  for (const Way& way : puzzle.ways()) table.push_back({way});
  return out(table);
}

Array<std::uint32_t> deadlines(const Puzzle& puzzle) {
  const std::span<const int> steps = puzzle.space().deadlines();
  return out(std::vector<std::uint32_t>(steps.begin(), steps.end()));
}

Text named(const Puzzle& puzzle, const Array<std::string>& names) {
  return out(puzzle.write(route_named(puzzle, emscripten::vecFromJSArray<std::string>(names))));
}

Maybe<Cell> goal_cell(const Puzzle& puzzle) {
  const std::vector<Cell> goals = puzzle.space().goal_cells();
  return out(goals.empty() ? std::nullopt : std::optional(goals.front()));
}

Maybe<int> longest_detour(const Puzzle& puzzle) {
  const bool is_capped = puzzle.problem().judge.caps_detours;
  return out(is_capped ? std::optional(puzzle.board().grid.size()) : std::nullopt);
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzle) {
  emscripten::register_type<Text>("string");
  declare_forms<std::string>("string");
  emscripten::register_type<Array<std::string_view>>("string[]");
  declare_forms<int>("number");
  emscripten::register_type<Array<std::uint32_t>>("Uint32Array");
  emscripten::register_optional<std::string>();
  emscripten::register_optional<int>();

  Record<Cell>("Cell").field<&Cell::row>("row").field<&Cell::col>("col");
  Record<Message>("Message").field<&Message::code>("code").field<&Message::values>("values");
  Record<Piece>("Piece").field<&Piece::row>("row").field<&Piece::col>("col").field<&Piece::mark>(
      "mark");
  Record<Grid>("Grid").field<&Grid::rows>("rows").field<&Grid::cols>("cols");
  Record<Levels>("Levels")
      .field<&Levels::count>("count")
      .field<&Levels::each>("each")
      .field<&Levels::across>("across");
  declare_enum<Weights>();
  Record<NamedWay>("Way")
      .computed(
          "letter", +[](const NamedWay& way) { return out(way.token()); })
      .computed(
          "sign", +[](const NamedWay& way) { return out(way.title + std::string(way.sign)); })
      .field<&Way::name>("name")
      .field<&Way::offset>("offset")
      .field<&Way::levels>("levels");
  Record<Scene>("Scene")
      .field<&Scene::rows>("rows")
      .field<&Scene::cols>("cols")
      .field<&Scene::scenery>("scenery")
      .field<&Scene::pieces>("pieces")
      .field<&Scene::levels>("levels")
      .field<&Scene::labels>("labels")
      .field<&Scene::values>("values");
  Record<Field>("Field")
      .field<&Field::name>("name")
      .field<&Field::parts>("parts")
      .field<&Field::bits_per_part>("bitsPerPart");
  Record<StateView>("State")
      .field<&StateView::key>("key")
      .field<&StateView::cell>("cell")
      .field<&StateView::layer>("layer")
      .field<&StateView::goal>("goal")
      .field<&StateView::pieces>("pieces")
      .field<&StateView::label>("label");

  emscripten::class_<Puzzle>("Puzzle")
      .smart_ptr<std::shared_ptr<Puzzle>>("Puzzle")
      .function(
          "isTooLate(steps)",
          +[](const Puzzle& puzzle, int steps) { return puzzle.space().is_too_late(steps); })
      .function(
          "hasGoal", +[](const Puzzle& puzzle) { return puzzle.space().has_goal(); })
      .function("goalCell", &goal_cell)
      .function("ways", &ways)
      .function(
          "weights", +[](const Puzzle& puzzle) { return out(puzzle.space().weights()); })
      .function(
          "weightsHeeded", +[](const Puzzle& puzzle) { return out(puzzle.weights_heeded()); })
      .function("longestDetour", &longest_detour)
      .function("deadlines", &deadlines)
      .function(
          "links", +[](const Puzzle& puzzle) { return out(links_of(puzzle)); })
      .function("routeNamed(names)", &named)
      .function(
          "startCount", +[](const Puzzle& puzzle) { return puzzle.starts().size(); })
      .function(
          "costOf(route)",
          +[](const Puzzle& puzzle, const std::string& route) {
            return static_cast<double>(puzzle.cost_of(puzzle.read(route)));
          })
      .function(
          "fields", +[](const Puzzle& puzzle) { return out(puzzle.layout().fields()); })
      .function("answer(caseNumber, route)", &answer)
      .function("along(route, first, count)", &along)
      .function(
          "cellsAlong(route)", +[](const Puzzle& puzzle, const std::string& route) {
            return out(cells_along(puzzle, puzzle.read(route)));
          });
}

}  // namespace statewave::js
