// The list of problems.
#include "bindings/problem.hpp"

#include <array>

#include "bindings/convert.hpp"
#include "puzzles/registry.hpp"

namespace statewave::js {

constexpr std::array placement_names{"ground",  "anywhere", "once",       "chain",
                                     "pointer", "corner",   "far-corner", "rim"};
template <>
inline constexpr std::span<const char* const> names_of<Placement> = placement_names;

constexpr std::array output_names{"count", "letters", "cells", "table", "farthest", "named"};
template <>
inline constexpr std::span<const char* const> names_of<Output> = output_names;

constexpr std::array promise_names{"none", "a-way", "one-way"};
template <>
inline constexpr std::span<const char* const> names_of<Promise> = promise_names;

ProblemInfo::ProblemInfo(const Problem& problem)
    : puzzle(problem.kind.name),
      judge(problem.judge),
      palette(problem.palette),
      extras(problem.extras),
      oddity(problem.oddity.name),
      stroke(problem.kind.editing.manner),
      can_clear(problem.kind.editing.cleared != nullptr),
      is_drawn(problem.is_drawn()),
      is_staged(problem.stage != nullptr) {
  for (const Slip& slip : problem.slips) slips.push_back(slip.name);
}

namespace {

Array<ProblemInfo> all_problems() {
  std::vector<ProblemInfo> infos;
  infos.reserve(problems().size());
  for (const Problem* problem : problems()) infos.emplace_back(*problem);
  return out(infos);
}

}  // namespace

EMSCRIPTEN_BINDINGS(problem) {
  declare_enum<Output>();
  declare_enum<Promise>();
  declare_enum<Placement>();
  Record<Mark>("Mark")
      .field<&Mark::name>("name")
      .field<&Mark::symbols>("symbols")
      .field<&Mark::placement>("placement")
      .field<&Mark::moves>("moves");
  Record<Sides>("Sides")
      .field<&Sides::least>("least")
      .field<&Sides::most>("most")
      .field<&Sides::square>("square");
  Record<Judge>("Judge")
      .field<&Judge::id>("id")
      .field<&Judge::has_precedence>("hasPrecedence")
      .field<&Judge::yields>("yields")
      .field<&Judge::has_slashes>("hasSlashes")
      .field<&Judge::is_counted>("isCounted")
      .field<&Judge::most_cases>("mostCases")
      .field<&Judge::most_levels>("mostLevels")
      .field<&Judge::most_cells>("mostCells")
      .field<&Judge::first_index>("firstIndex")
      .field<&Judge::most_steps>("mostSteps")
      .field<&Judge::wants_first_route>("wantsFirstRoute")
      .field<&Judge::promise>("promise")
      .field<&Judge::output>("output")
      .field<&Judge::terminator>("terminator")
      .field<&Judge::separator>("separator")
      .field<&Judge::one_case>("oneCase")
      .field<&Judge::sides>("sides")
      .field<&Judge::step_limit>("stepLimit")
      .field<&Judge::route_letters>("routeLetters")
      .field<&Judge::accepts_detours>("acceptsDetours")
      .field<&Judge::time_limit_ms>("timeLimitMs")
      .field<&Judge::memory_limit_mb>("memoryLimitMb");
  Record<ProblemInfo>("PuzzleKind")
      .field<&ProblemInfo::puzzle>("puzzle")
      .field<&ProblemInfo::stroke>("stroke")
      .field<&ProblemInfo::can_clear>("canClear")
      .field<&ProblemInfo::judge>("judge")
      .field<&ProblemInfo::palette>("palette")
      .field<&ProblemInfo::extras>("extras")
      .field<&ProblemInfo::is_drawn>("isDrawn")
      .field<&ProblemInfo::is_staged>("isStaged")
      .field<&ProblemInfo::slips>("slips")
      .field<&ProblemInfo::oddity>("oddity");

  emscripten::function("puzzleKinds", &all_problems);
}

}  // namespace statewave::js
