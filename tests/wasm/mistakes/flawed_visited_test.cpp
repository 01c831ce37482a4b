// The mistaken searches beside a naive twin, which keeps its visited set in a std::set.
#include <functional>
#include <set>

#include "engine/conformance.hpp"
#include "mistakes/known_mistakes.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

using Trace = std::vector<std::uint64_t>;

// The key as a row of bits, highest first, with those that the mistake leaves out skipped.
Trace trace_of(const Puzzle& puzzle, const Mistake& mistake, const Key& key) {
  const auto kept = [&](std::string_view name, int all) {
    const auto found = std::ranges::find(mistake.omissions, name, &Omission::field);
    return found == mistake.omissions.end() ? all : found->kept;
  };
  Trace trace{kept("cell", 1) == 1 ? key.cell : 0};
  int index = 0;
  for (const Field& field : puzzle.layout().fields()) {
    for (int bit = kept(field.name, field.parts) * field.bits_per_part - 1; bit >= 0; --bit) {
      trace.push_back(puzzle.layout().value_of(index, key.configuration) >> bit & 1);
    }
    ++index;
  }
  if (mistake.kind != MistakeKind::trusted_hash) return trace;
  std::uint64_t hash = 0;
  for (const std::uint64_t digit : trace) hash = (2 * hash + digit) % mistake.modulus;
  return {hash};
}

std::vector<std::vector<Key>> naive_layers(const Puzzle& puzzle, const Mistake& mistake) {
  const bool marks_late = mistake.kind == MistakeKind::late_marking;
  std::set<Trace> visited;
  const auto passes = [&](const Key& key) {
    const Trace trace = trace_of(puzzle, mistake, key);
    if (mistake.kind == MistakeKind::no_visited) return true;
    return marks_late ? !visited.contains(trace) : visited.insert(trace).second;
  };
  std::ranges::for_each(puzzle.starts(), passes);
  std::vector<std::vector<Key>> layers;
  const std::size_t depth = puzzle.ways().size() > 4 ? 4 : 6;
  for (std::vector layer = puzzle.starts(); !layer.empty() && layers.size() < depth;) {
    layers.push_back(std::exchange(layer, {}));
    // A state with moves of its own may have a hundred.
    if (puzzle.ways().empty() && layers.back().size() > 100) break;
    if (std::ranges::any_of(layers.back(), std::bind_front(&Puzzle::is_goal, &puzzle))) break;
    for (const Key& key : layers.back()) {
      if (marks_late) visited.insert(trace_of(puzzle, mistake, key));
      for (int number = 0; number < puzzle.moves_from(key); ++number) {
        const Move<Key> next = puzzle.move(key, number, static_cast<int>(layers.size()) - 1);
        if (next && passes(*next)) layer.push_back(*next);
      }
    }
  }
  return layers;
}

void expect_as_naive(const Puzzle& puzzle, const Mistake& mistake) {
  const auto mistaken = with_mistake(puzzle, mistake);
  Budget budget;
  const auto search = mistaken->search({}, budget);
  int number = 0;
  for (const std::vector<Key>& layer : naive_layers(puzzle, mistake)) {
    if (number > 0) search->step();
    std::vector<Key> keys;
    for (const Reached& state : search->states({number, number, std::nullopt, 0, UINT32_MAX})) {
      keys.push_back(state.key);
    }
    ASSERT_EQ(keys, layer) << "layer " << number;
    ++number;
  }
}

TEST_P(Unweighted, AMistakenVisitedSetPushesWhatANaiveOneDoes) {
  for_each_case(8, [](Specimen& specimen) {
    std::vector<Mistake> mistakes = known_mistakes(specimen.puzzle());
    mistakes.push_back({MistakeKind::no_visited});
    mistakes.push_back({MistakeKind::late_marking});
    mistakes.push_back({.kind = MistakeKind::trusted_hash, .modulus = 7});
    for (const Mistake& mistake : mistakes) {
      if (mistake.is_in_visited_set()) expect_as_naive(specimen.puzzle(), mistake);
    }
  });
}

TEST(KnownMistakes, ListTheSlipsThenEveryShorterKeyThenTheHashes) {
  const Problem& problem = *find_problem("snake");
  const auto puzzle =
      std::make_shared<Puzzle>(problem, read_as(problem, "1 4\n@123\n").cases.at(0).board);
  std::string names;
  for (const Mistake& mistake : known_mistakes(*puzzle)) {
    names += mistake.slip;
    for (const auto& [field, kept] : mistake.omissions) names += field + std::to_string(kept);
    if (mistake.kind == MistakeKind::trusted_hash) names += std::to_string(mistake.modulus);
    names += ' ';
  }
  EXPECT_EQ(names, "tail-blocks body-ignored links0 links1 cell0 101 10007 100003 ");
}

}  // namespace
}  // namespace statewave
