// Functions that read the tree of a search, and the turns of the methods other than breadth first.
#include "inspect/nodes.hpp"

#include <memory>
#include <string>

#include "bindings/convert.hpp"
#include "bindings/search.hpp"
#include "inspect/method_turn.hpp"

namespace statewave::js {
namespace {

using Handle = SearchHandle;
using Numbers = Array<std::uint32_t>;

Nodes nodes(const Handle& handle, std::uint32_t begin, std::uint32_t end) {
  return nodes_in({*handle.search, begin, end});
}

Numbers places(const Handle& within, const Handle& handle, std::uint32_t begin, std::uint32_t end) {
  return out(places_in(*within.search, {*handle.search, begin, end}));
}

Numbers along(const Handle& within, const Puzzle& puzzle, const std::string& route) {
  return out(places_along(*within.search, puzzle.follow(puzzle.read(route))));
}

Maybe<int> place(const Handle& handle, const std::string& text) {
  const auto key = handle.puzzle->layout().read(text);
  const std::uint32_t found = key ? places_along(*handle.search, {*key}).front() : nowhere;
  return out(found == nowhere ? std::nullopt : std::optional(static_cast<int>(found)));
}

Maybe<Junction> junction(const Handle& handle, std::uint32_t position) {
  return out(junction_at(*handle.puzzle, *handle.search, position));
}

Maybe<MethodTurn> last_turn(const Handle& handle, std::uint32_t most_shown) {
  return out(last_turn_of(*handle.puzzle, *handle.search, most_shown));
}

Maybe<std::vector<std::uint32_t>> groups(Groups& self, const Handle& handle, std::uint32_t begin,
                                         std::uint32_t end) {
  return out(self.of(*handle.puzzle, {*handle.search, begin, end}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(nodes) {
  emscripten::register_type<Maybe<std::vector<std::uint32_t>>>("Uint32Array | undefined");
  Record<Nodes>("Nodes")
      .field<&Nodes::parents>("parents")
      .field<&Nodes::moves>("moves")
      .field<&Nodes::cells>("cells")
      .field<&Nodes::turns>("turns");
  Record<Junction>("Junction").field<&Junction::state>("state").field<&Junction::next>("next");
  Record<Entrant>("Entrant")
      .field<&Entrant::state>("state")
      .field<&Entrant::position>("position")
      .field<&Entrant::estimate>("estimate")
      .field<&Entrant::is_from_goal>("isFromGoal");
  Record<MethodTurn>("MethodTurn")
      .field<&MethodTurn::number>("number")
      .field<&MethodTurn::taken>("taken")
      .field<&MethodTurn::pushed_before>("pushedBefore")
      .field<&MethodTurn::moves>("moves")
      .field<&MethodTurn::waiting>("waiting")
      .field<&MethodTurn::front>("front")
      .field<&MethodTurn::back>("back");

  emscripten::function("nodesOf(search, begin, end)", &nodes);
  emscripten::function("placesIn(within, search, begin, end)", &places);
  emscripten::function("placesAlong(within, puzzle, route)", &along);
  emscripten::function("placeOf(search, key)", &place);
  emscripten::function("junctionAt(search, position)", &junction);
  emscripten::function("lastTurnOf(search, mostShown)", &last_turn);
  emscripten::class_<Groups>("Groups")
      .constructor(+[](const std::string& field) {
        return std::make_unique<Groups>(field, survey_budget());
      })
      .function("of(search, begin, end)", &groups);
}

}  // namespace statewave::js
