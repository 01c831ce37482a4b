// Functions that put a mistake into a case, and find where its search goes astray.
#include "bindings/mistake.hpp"

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "bindings/search.hpp"
#include "mistakes/difference.hpp"
#include "mistakes/known_mistakes.hpp"

namespace statewave::js {

constexpr std::array kind_names{"none",      "slip",         "no-visited", "late-marking",
                                "short-key", "trusted-hash", "overshoot"};
template <>
inline constexpr std::span<const char* const> names_of<MistakeKind> = kind_names;

constexpr std::array cause_names{"dropped", "repeated", "allowed", "refused",
                                 "altered", "goal",     "dearer"};
template <>
inline constexpr std::span<const char* const> names_of<Cause> = cause_names;

Mistake mistake_from(const emscripten::val& value) {
  if (!value.as<bool>()) return {};
  Mistake mistake{enum_from<MistakeKind>(value["kind"])};
  if (mistake.kind == MistakeKind::slip) mistake.slip = value["slip"].as<std::string>();
  if (mistake.kind == MistakeKind::trusted_hash) mistake.modulus = value["modulus"].as<unsigned>();
  if (mistake.kind == MistakeKind::short_key) {
    for (const auto& each : emscripten::vecFromJSArray<emscripten::val>(value["omissions"])) {
      mistake.omissions.push_back({each["field"].as<std::string>(), each["kept"].as<int>()});
    }
  }
  return mistake;
}

namespace {

struct GivenMistake;

std::shared_ptr<Puzzle> mistaken(const Puzzle& puzzle, const Typed<GivenMistake>& mistake) {
  return with_mistake(puzzle, mistake_from(mistake));
}

Array<Mistake> known(const Puzzle& puzzle) {
  std::vector<Mistake> mistakes = known_mistakes(puzzle);
  for (const Mistake& mistake : unaimed_mistakes(puzzle)) mistakes.push_back(mistake);
  return out(mistakes);
}

Maybe<Difference> difference(const SearchHandle& right, const SearchHandle& wrong, int first,
                             int last) {
  return out(first_difference({*right.puzzle, *right.search}, {*wrong.puzzle, *wrong.search}, first,
                              last));
}

Maybe<Difference> costly(const SearchHandle& right, const SearchHandle& wrong) {
  return out(costly_difference({*right.puzzle, *right.search}, {*wrong.puzzle, *wrong.search}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(mistake) {
  declare_enum<MistakeKind>();
  declare_enum<Cause>();
  emscripten::register_type<Typed<GivenMistake>>("Pick<Mistake, 'kind'> & Partial<Mistake>");
  Record<Omission>("Omission").field<&Omission::field>("field").field<&Omission::kept>("kept");
  Record<Mistake>("Mistake")
      .field<&Mistake::kind>("kind")
      .field<&Mistake::slip>("slip")
      .field<&Mistake::omissions>("omissions")
      .field<&Mistake::modulus>("modulus");
  Record<Difference>("Difference")
      .field<&Difference::cause>("cause")
      .field<&Difference::layer>("layer")
      .field<&Difference::from>("from")
      .field<&Difference::way>("way")
      .computed(
          "direction",
          +[](const Difference& found) { return out(found.way ? found.way->token() : ""); })
      .field<&Difference::right>("right")
      .field<&Difference::wrong>("wrong")
      .field<&Difference::refusal>("refusal");

  emscripten::function("withMistake(puzzle, mistake)", &mistaken);
  emscripten::function("knownMistakes(puzzle)", &known);
  emscripten::function("firstDifference(right, wrong, firstLayer, lastLayer)", &difference);
  emscripten::function("costlyDifference(right, wrong)", &costly);
}

}  // namespace statewave::js
