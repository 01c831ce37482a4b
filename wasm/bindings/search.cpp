// The class Search, which is the step API, and the memory budget.
#include "bindings/search.hpp"

#include <emscripten/heap.h>

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "bindings/convert.hpp"
#include "engine/strategies.hpp"
#include "inspect/state_view.hpp"

namespace statewave::js {

constexpr std::array status_names{"running", "solved", "impossible", "out of memory"};
template <>
inline constexpr std::span<const char* const> names_of<Status> = status_names;

constexpr std::array strategy_names{"bfs", "both-ends", "a-star", "dfs"};
template <>
inline constexpr std::span<const char* const> names_of<Strategy> = strategy_names;

Budget& survey_budget() {
  static Budget own;
  return own;
}

Budget& budget() {
  static Budget shared;
  return shared;
}

namespace {

using Handle = SearchHandle;

struct SearchOptions;

std::unique_ptr<Handle> begin(const std::shared_ptr<Puzzle>& puzzle, const SearchPlan& plan) {
  Budget& within = plan.strategy == Strategy::survey ? survey_budget() : budget();
  return std::make_unique<Handle>(puzzle, puzzle->search(plan, within));
}

std::unique_ptr<Handle> begin_default(const std::shared_ptr<Puzzle>& puzzle) {
  return begin(puzzle, {});
}

// Options: `plain`, `method`, `survey`, and `after`, a route whose last state is the one to start
// from.
std::unique_ptr<Handle> begin_with(const std::shared_ptr<Puzzle>& puzzle,
                                   const Typed<SearchOptions>& options) {
  const emscripten::val after = options["after"];
  SearchPlan plan{.plain = options["plain"].isTrue(),
                  .strategy = enum_from<Strategy>(options["method"])};
  if (options["survey"].isTrue()) plan.strategy = Strategy::survey;
  if (after.isString()) {
    const std::vector<Key> states = puzzle->follow(puzzle->read(after.as<std::string>()));
    if (!states.empty()) {
      plan.from = states.back();
      plan.made = static_cast<int>(states.size()) - 1;
    }
  }
  return begin(puzzle, plan);
}

Array<std::string> methods_of(const Puzzle& puzzle) {
  std::vector<std::string> names;
  for (std::size_t each = 0; each < strategy_names.size(); ++each) {
    if (offers(puzzle, static_cast<Strategy>(each))) names.emplace_back(strategy_names[each]);
  }
  return out(names);
}

Array<std::uint32_t> counts_of(const LayerBatch& batch) {
  if (!batch.counts.empty()) return out(batch.counts);
  const emscripten::val zeros = emscripten::val::global("Uint32Array").new_(batch.cells.size());
  return Array<std::uint32_t>(zeros.call<emscripten::val>("fill", 1));
}

Maybe<std::string> as_text(const Handle& handle, const std::optional<Route>& route) {
  return out(route ? std::optional(handle.puzzle->write(*route)) : std::nullopt);
}

Maybe<int> layer_of(const Handle& handle, const std::string& text) {
  const auto key = handle.puzzle->layout().read(text);
  return out(key ? handle.search->layer_of(*key) : std::nullopt);
}

Maybe<std::string> route_to(const Handle& handle, const std::string& text) {
  const auto key = handle.puzzle->layout().read(text);
  return as_text(handle, key ? handle.search->route_to(*key) : std::nullopt);
}

Array<StateView> states(const Handle& handle, int first_layer, int last_layer,
                        std::optional<int> cell, std::uint32_t skip, std::uint32_t limit) {
  // One view at a time, since millions of them would not fit in the heap together.
  auto views = emscripten::val::array();
  for (const Reached& state : handle.search->states({first_layer, last_layer, cell, skip, limit})) {
    views.call<void>("push", view_of(*handle.puzzle, state));
  }
  return Array<StateView>(views);
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  declare_enum<Status>();
  const std::string options =
      "{ plain?: boolean; survey?: boolean; after?: string; method?: " + union_of<Strategy>() +
      " } | undefined";
  emscripten::register_type<Typed<SearchOptions>>(options.c_str());
  Record<LayerBatch>("LayerBatch")
      .field<&LayerBatch::first>("first")
      .field<&LayerBatch::sizes>("sizes")
      .field<&LayerBatch::ends>("ends")
      .field<&LayerBatch::cells>("cells")
      .computed("counts", &counts_of);

  emscripten::function(
      "setMemoryBudget(megabytes)", +[](double limit) {
        for (Budget* each : {&budget(), &survey_budget()})
          each->set_limit(static_cast<std::uint64_t>(limit * megabyte));
      });
  emscripten::function("methodsOf(puzzle)", &methods_of);
  emscripten::function("searchBytes", +[] { return static_cast<double>(budget().used()); });
  emscripten::function(
      "heapBytes", +[] { return static_cast<double>(emscripten_get_heap_size()); });

  emscripten::class_<Handle>("Search")
      .constructor(&begin_default)
      .constructor(&begin_with)
      .function(
          "step", +[](Handle& handle) { handle.search->step(); })
      .function(
          "advance(work)", +[](Handle& handle, unsigned work) { handle.search->advance(work); })
      .function(
          "status", +[](const Handle& handle) { return out(handle.search->status()); })
      .function(
          "takeLayers", +[](Handle& handle) { return handle.search->take_layers(); })
      .function(
          "route", +[](const Handle& handle) { return as_text(handle, handle.search->route()); })
      .function("routeTo(key)", &route_to)
      .function("layerOf(key)", &layer_of)
      .function("states(firstLayer, lastLayer, cell, skip, limit)", &states);
}

}  // namespace statewave::js
