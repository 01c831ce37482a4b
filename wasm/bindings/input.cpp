// The class Input, and the list of puzzles.
#include <memory>
#include <string>
#include <vector>

#include "bindings/convert.hpp"
#include "engine/registry.hpp"
#include "generate/oddity.hpp"
#include "text/lookout.hpp"
#include "text/reader.hpp"

namespace statewave::js {

constexpr std::array placement_names{"ground",   "anywhere", "once",  "chain",
                                     "shuffled", "pointer",  "corner"};
template <>
inline constexpr std::span<const char* const> names_of<Placement> = placement_names;

namespace {

struct KindInfo {
  Judge judge;
  Palette palette;
  std::vector<std::string> slips;
  std::string oddity;
};

KindInfo info_of(const PuzzleKind& kind) {
  return {kind.judge,
          kind.palette,
          {kind.slips.begin(), kind.slips.end()},
          std::string(oddity_of(kind).value_or(""))};
}

Array<KindInfo> kinds() {
  std::vector<KindInfo> infos;
  infos.reserve(puzzle_kinds().size());
  for (const PuzzleKind* kind : puzzle_kinds()) infos.push_back(info_of(*kind));
  return out(infos);
}

// The empty id asks for detection.
std::unique_ptr<Reading> read(const std::string& text, const std::string& puzzle) {
  const PuzzleKind* kind = find_kind(puzzle);
  return std::make_unique<Reading>(kind != nullptr ? read_as(*kind, text) : read_any(text));
}

Array<Sighting> sightings(const std::string& text, const std::string& puzzle) {
  const PuzzleKind* kind = find_kind(puzzle);
  return out(kind != nullptr ? look_for(*kind, text) : look_for_any(text));
}

KindInfo kind_of(const Reading& reading) { return info_of(*reading.kind); }

Array<std::string> rivals(const Reading& reading) {
  std::vector<std::string> ids;
  ids.reserve(reading.rivals.size());
  for (const PuzzleKind* kind : reading.rivals) ids.emplace_back(kind->judge.id);
  return out(ids);
}

Array<Span> spans(const Reading& reading) {
  std::vector<Span> spans;
  spans.reserve(reading.cases.size());
  for (const Case& each : reading.cases) spans.push_back(each.span);
  return out(spans);
}

Maybe<Fault> fault(const Reading& reading) { return out(reading.fault); }

Maybe<Span> draft(const Reading& reading) {
  return out(reading.draft ? std::optional(reading.draft->span) : std::nullopt);
}

// The draft, if there is one, counts as the case after the last.
Maybe<Scene> scene(const Reading& reading, std::size_t index) {
  const Case* found = reading.case_or_draft(index);
  if (found == nullptr) return out(std::optional<Scene>());
  return out(std::optional(scene_of(found->board, reading.kind->palette)));
}

Maybe<int> step_limit(const Reading& reading, std::size_t index) {
  const Case* found = reading.case_or_draft(index);
  const std::string name(reading.kind->judge.step_limit);
  if (found == nullptr || name.empty()) return out(std::optional<int>());
  return out(std::optional(found->board.numbers.at(name)));
}

// With no terminator.
Maybe<std::string> text_of_case(const Reading& reading, std::size_t index) {
  const Case* found = reading.case_or_draft(index);
  if (found == nullptr) return out(std::optional<std::string>());
  return out(std::optional(reading.kind->write(found->board)));
}

std::shared_ptr<Puzzle> puzzle(const Reading& reading, std::size_t index) {
  return index < reading.cases.size() ? reading.kind->make(reading.cases[index].board) : nullptr;
}

}  // namespace

EMSCRIPTEN_BINDINGS(input) {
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
      .field<&Judge::terminator>("terminator")
      .field<&Judge::separator>("separator")
      .field<&Judge::one_case>("oneCase")
      .field<&Judge::sides>("sides")
      .field<&Judge::step_limit>("stepLimit")
      .field<&Judge::route_letters>("routeLetters")
      .field<&Judge::accepts_detours>("acceptsDetours")
      .field<&Judge::time_limit_ms>("timeLimitMs")
      .field<&Judge::memory_limit_mb>("memoryLimitMb");
  Record<KindInfo>("PuzzleKind")
      .field<&KindInfo::judge>("judge")
      .field<&KindInfo::palette>("palette")
      .field<&KindInfo::slips>("slips")
      .field<&KindInfo::oddity>("oddity");
  Record<Span>("Span").field<&Span::begin>("begin").field<&Span::end>("end");
  Record<Fault>("Fault").field<&Fault::cause>("cause").field<&Fault::offset>("offset");
  Record<Sighting>("Sighting")
      .field<&Sighting::span>("span")
      .field<&Sighting::is_whole>("isWhole")
      .field<&Sighting::stands_apart>("standsApart");

  emscripten::function("puzzleKinds", &kinds);
  emscripten::function("sightings(text, puzzle)", &sightings);
  emscripten::class_<Reading>("Input")
      .constructor(&read)
      .function("kind", &kind_of)
      .function("rivals", &rivals)
      .function("spans", &spans)
      .function("fault", &fault)
      .function("draft", &draft)
      .function("scene(index)", &scene)
      .function("stepLimit(index)", &step_limit)
      .function("text(index)", &text_of_case)
      .function("puzzle(index)", &puzzle);
}

}  // namespace statewave::js
