#include "inspect/key_view.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace statewave {
namespace {

constexpr std::size_t most_examples = 6;

}  // namespace

KeyView key_view_of(const Puzzle& puzzle, const Key& state) {
  const KeyLayout& layout = puzzle.layout();
  KeyView view{{{"cell", layout.cell_bits(), {{state.cell, {puzzle.cell_of(state)}}}}},
               std::ldexp(puzzle.board().grid.size(), layout.configuration_bits()),
               puzzle.space().classic(state)};
  for (int index = 0; index < std::ssize(layout.fields()); ++index) {
    const auto [name, parts, width, word] = layout.fields()[index];
    FieldView field{name, width};
    for (int part = 0; part < parts; ++part) {
      const auto value =
          std::rotr(layout.value_of(index, state.configuration), part * width) & low_bits(width);
      field.parts.push_back(
          {static_cast<std::uint32_t>(value), puzzle.space().cells_of(state, index, part)});
    }
    view.fields.push_back(field);
  }
  return view;
}

std::optional<Bucket> bucket_of(const Puzzle& puzzle, const Search& search, const Key& state) {
  const ConfigurationTest is_mate = puzzle.space().shares_bucket(state.configuration);
  if (!is_mate) return std::nullopt;
  Bucket bucket;
  std::vector<Configuration> others;
  for (const Key& mate : search.states_where(is_mate)) {
    if (mate.configuration == state.configuration) {
      if (mate.cell != state.cell) ++bucket.same_configuration;
      continue;
    }
    ++bucket.other_states;
    if (std::ranges::find(others, mate.configuration) != others.end()) continue;
    others.push_back(mate.configuration);
    if (others.size() > most_examples) continue;
    bucket.examples.push_back(view_of(puzzle, {mate, search.layer_of(mate).value_or(0)}));
  }
  bucket.other_configurations = static_cast<int>(others.size());
  return bucket;
}

}  // namespace statewave
