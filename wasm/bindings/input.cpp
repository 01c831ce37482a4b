// The class Input.
#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bindings/convert.hpp"
#include "bindings/problem.hpp"
#include "engine/stage.hpp"
#include "puzzles/registry.hpp"
#include "reading/detection.hpp"
#include "reading/lookout.hpp"

namespace statewave::js {

constexpr std::array role_names{"floor", "wall", "start",   "goal", "key",
                                "door",  "fire", "cracked", "cost"};
template <>
inline constexpr std::span<const char* const> names_of<Role> = role_names;

constexpr std::array gait_names{"4", "8", "knight"};
template <>
inline constexpr std::span<const char* const> names_of<Gait> = gait_names;

namespace {

struct ReadOptions;

// What was made of a grid's marks. The start or the goal is a cell where no mark stands for it.
struct Casting {
  std::vector<Token> marks;
  std::optional<Cell> start;
  std::optional<Cell> goal;
  bool has_unused = false;
};

std::optional<std::vector<std::string>> strings_from(const emscripten::val& value) {
  if (!value.isArray()) return std::nullopt;
  return emscripten::vecFromJSArray<std::string>(value);
}

std::optional<Cell> cell_from(const emscripten::val& value) {
  if (!value.as<bool>()) return std::nullopt;
  return Cell{value["row"].as<int>(), value["col"].as<int>()};
}

// The reader counts in bytes, and JavaScript in units of UTF-16.
std::unique_ptr<Reading> in_units(Reading reading, std::string_view text) {
  // Only a grid's marks and a value's name may hold a character that takes several bytes.
  if (reading.problem != &any_grid() && reading.problem->judge.keyword.empty())
    return std::make_unique<Reading>(std::move(reading));
  std::size_t bytes = 0;
  std::size_t units = 0;
  const auto convert = [&](std::size_t& offset) {
    if (offset < bytes) bytes = units = 0;
    for (; bytes < offset; ++bytes) {
      const int leading_ones = std::countl_one(static_cast<unsigned char>(text[bytes]));
      units += (leading_ones == 1 ? 0 : 1) + (leading_ones == 4 ? 1 : 0);
    }
    offset = units;
  };
  const auto convert_case = [&](Case& each) {
    convert(each.span.begin);
    convert(each.span.end);
  };
  std::ranges::for_each(reading.cases, convert_case);
  if (reading.draft) convert_case(*reading.draft);
  if (reading.fault) convert(reading.fault->offset);
  return std::make_unique<Reading>(std::move(reading));
}

// The empty id asks for detection.
std::unique_ptr<Reading> read(const std::string& text, const std::string& id,
                              const Typed<ReadOptions>& options) {
  const emscripten::val grid = options["grid"];
  const auto marks = [&](const char* role) {
    return strings_from(grid[role]).value_or(std::vector<std::string>());
  };
  const GridSettings settings{strings_from(grid["walls"]),
                              strings_from(grid["starts"]),
                              strings_from(grid["goals"]),
                              cell_from(grid["start"]),
                              cell_from(grid["goal"]),
                              enum_from<Gait>(grid["moves"]),
                              marks("keys"),
                              marks("doors"),
                              marks("fires"),
                              marks("cracked"),
                              marks("costs"),
                              grid["breaks"].isNumber() ? grid["breaks"].as<int>() : 1};
  if (const Problem* problem = find_problem(id)) {
    return in_units(read_as(*problem, text, settings), text);
  }
  const auto preferred = emscripten::vecFromJSArray<std::string>(options["preferred"]);
  return in_units(read_any(text, preferred, settings), text);
}

Array<Sighting> sightings(const std::string& text, const std::string& id) {
  const Problem* problem = find_problem(id);
  return out(problem != nullptr ? look_for(*problem, text) : look_for_any(text));
}

Array<std::string> rivals(const Reading& reading) {
  std::vector<std::string> ids;
  ids.reserve(reading.rivals.size());
  for (const Problem* problem : reading.rivals) ids.emplace_back(problem->judge.id);
  return out(ids);
}

Maybe<Casting> casting(const Reading& reading, std::size_t index) {
  const Case* found = reading.case_or_draft(index);
  if (found == nullptr || !found->board.notation) return out(std::optional<Casting>());
  const Notation& notation = *found->board.notation;
  Casting cast{notation.tokens, {}, {}, notation.has_unused};
  for (const auto& [symbol, cell] : found->board.pins) {
    (reading.problem->palette.back().has(symbol) ? cast.start : cast.goal) = cell;
  }
  return out(std::optional(cast));
}

Array<Span> spans(const Reading& reading) {
  std::vector<Span> spans;
  spans.reserve(reading.cases.size());
  for (const Case& each : reading.cases) spans.push_back(each.span);
  return out(spans);
}

Maybe<Fault> fault(const Reading& reading) { return out(reading.fault); }

// Of the first case that has one.
Maybe<Fault> breach(const Reading& reading) {
  const auto breach_in = reading.problem->breach;
  for (const Case& each : reading.cases) {
    if (auto cause = breach_in != nullptr ? breach_in(each.board) : std::nullopt)
      return out(std::optional(Fault{std::move(*cause), each.span.begin}));
  }
  return out(std::optional<Fault>());
}

Maybe<Span> draft(const Reading& reading) {
  return out(reading.draft ? std::optional(reading.draft->span) : std::nullopt);
}

// The draft, if there is one, counts as the case after the last.
Maybe<Scene> scene(const Reading& reading, std::size_t index) {
  const Case* found = reading.case_or_draft(index);
  if (found == nullptr) return out(std::optional<Scene>());
  return out(std::optional(scene_of(*reading.problem, found->board)));
}

Maybe<int> step_limit(const Reading& reading, std::size_t index) {
  const Case* found = reading.case_or_draft(index);
  const std::string name(reading.problem->judge.step_limit);
  if (found == nullptr || name.empty()) return out(std::optional<int>());
  return out(std::optional(found->board.numbers.at(name)));
}

// With no terminator.
Maybe<std::string> text_of_case(const Reading& reading, std::size_t index) {
  const Case* found = reading.case_or_draft(index);
  if (found == nullptr) return out(std::optional<std::string>());
  return out(std::optional(reading.problem->write(found->board)));
}

std::shared_ptr<Puzzle> puzzle(const Reading& reading, std::size_t index) {
  if (index >= reading.cases.size()) return nullptr;
  return std::make_shared<Puzzle>(*reading.problem, reading.cases[index].board);
}

}  // namespace

EMSCRIPTEN_BINDINGS(input) {
  const std::string options =
      "{ preferred?: string[]; grid?: { walls?: string[]; starts?: string[]; goals?: string[]; "
      "keys?: string[]; doors?: string[]; fires?: string[]; cracked?: string[]; costs?: string[]; "
      "breaks?: number; start?: Cell; goal?: Cell; moves?: " +
      union_of<Gait>() + " } }";
  emscripten::register_type<Typed<ReadOptions>>(options.c_str());
  declare_enum<Role>();
  Record<Token>("Token")
      .field<&Token::text>("text")
      .field<&Token::count>("count")
      .field<&Token::role>("role");
  Record<Casting>("Casting")
      .field<&Casting::marks>("marks")
      .field<&Casting::start>("start")
      .field<&Casting::goal>("goal")
      .field<&Casting::has_unused>("hasUnused");
  Record<Span>("Span").field<&Span::begin>("begin").field<&Span::end>("end");
  Record<Fault>("Fault").field<&Fault::cause>("cause").field<&Fault::offset>("offset");
  Record<Sighting>("Sighting")
      .field<&Sighting::span>("span")
      .field<&Sighting::is_whole>("isWhole")
      .field<&Sighting::stands_apart>("standsApart");

  emscripten::function("sightings(text, puzzle)", &sightings);
  emscripten::class_<Reading>("Input")
      .constructor(&read)
      .function(
          "kind", +[](const Reading& reading) { return ProblemInfo(*reading.problem); })
      .function(
          "fitsGrid", +[](const Reading& reading) { return reading.fits_grid; })
      .function("casting(index)", &casting)
      .function("rivals", &rivals)
      .function("spans", &spans)
      .function("fault", &fault)
      .function("breach", &breach)
      .function("draft", &draft)
      .function("scene(index)", &scene)
      .function("stepLimit(index)", &step_limit)
      .function("text(index)", &text_of_case)
      .function("puzzle(index)", &puzzle);
}

}  // namespace statewave::js
