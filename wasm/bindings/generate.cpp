// The classes Generator and Shrinker. Each gives a case as judge input, with no terminator.
#include <array>
#include <memory>
#include <optional>
#include <string>

#include "bindings/mistake.hpp"
#include "bindings/search.hpp"
#include "generate/generator.hpp"
#include "generate/shrinker.hpp"
#include "puzzles/registry.hpp"

namespace statewave::js {

constexpr std::array flavour_names{"mixed", "solvable", "impossible", "long", "heavy", "exposing"};
template <>
inline constexpr std::span<const char* const> names_of<Flavour> = flavour_names;

namespace {

struct Made {
  std::string text;
  double states = 0;
};

std::unique_ptr<Generator> begin(const std::string& puzzle, const Typed<Recipe>& given) {
  Recipe recipe{given["seed"].as<unsigned>(), given["number"].as<unsigned>(),
                enum_from<Flavour>(given["flavour"]), given["side"].as<int>()};
  if (given["mostStates"].isNumber()) recipe.most_states = given["mostStates"].as<unsigned>();
  if (given["effort"].isNumber()) recipe.effort = given["effort"].as<unsigned>();
  recipe.mistake = mistake_from(given["mistake"]);
  recipe.is_unusual = given["isUnusual"].isTrue();
  return std::make_unique<Generator>(*find_problem(puzzle), recipe, budget());
}

Maybe<Made> best(const Generator& generator) {
  std::optional<Made> made;
  if (const auto* best = generator.best()) {
    made = {generator.problem().write(best->board), static_cast<double>(best->trial.states)};
  }
  return out(made);
}

Maybe<std::string> next(Shrinker& shrinker) {
  const Board* board = shrinker.next();
  return out(board != nullptr ? std::optional(shrinker.problem().write(*board)) : std::nullopt);
}

}  // namespace

EMSCRIPTEN_BINDINGS(generate) {
  const std::string recipe = "{ seed: number; number: number; flavour: " + union_of<Flavour>() +
                             "; side: number; mostStates?: number; effort?: number; " +
                             "mistake?: Partial<Mistake>; isUnusual?: boolean }";
  emscripten::register_type<Typed<Recipe>>(recipe.c_str());
  Record<Made>("Made").field<&Made::text>("text").field<&Made::states>("states");

  emscripten::function(
      "isUnusual(puzzle)",
      +[](const Puzzle& puzzle) { return puzzle.problem().is_unusual(puzzle.given()); });
  emscripten::class_<Generator>("Generator")
      .constructor(&begin)
      .function(
          "advance(effort)",
          +[](Generator& generator, unsigned effort) { generator.advance(effort); })
      .function("isDone", &Generator::is_done)
      .function("boardsTried", &Generator::boards_tried)
      .function("best", &best);

  emscripten::class_<Shrinker>("Shrinker")
      .constructor(
          +[](const Puzzle& puzzle) { return std::make_unique<Shrinker>(puzzle, budget()); })
      .function("next", &next)
      .function("accept", &Shrinker::accept);
}

}  // namespace statewave::js
