// Conformance of a key taken apart, and of the classic solution's buckets.
#include "inspect/key_view.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/conformance.hpp"

namespace statewave {
namespace {

std::uint64_t joined(const FieldView& field) {
  std::uint64_t value = 0;
  for (std::size_t part = 0; part < field.parts.size(); ++part) {
    value |= std::uint64_t{field.parts[part].value} << part * field.bits_per_part;
  }
  return value;
}

TEST_P(Conformance, AKeysPartsJoinUpToTheKeyAndLieOnTheBoard) {
  for_each_case(20, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    for (const std::set<Key>& layer : specimen.expected().layers) {
      const Key& key = *layer.rbegin();
      const KeyView view = key_view_of(puzzle, key);
      Key rebuilt{static_cast<std::uint32_t>(joined(view.fields.front()))};
      std::ptrdiff_t bits = 0;
      for (std::size_t index = 0; index < view.fields.size(); ++index) {
        const FieldView& field = view.fields[index];
        if (index > 0)
          rebuilt.configuration =
              rebuilt.configuration | puzzle.layout().with_only(index - 1, joined(field));
        bits += std::ssize(field.parts) * field.bits_per_part;
        for (const PartView& part : field.parts) {
          for (const Cell cell : part.cells) EXPECT_TRUE(puzzle.board().grid.contains(cell));
        }
      }
      EXPECT_EQ(rebuilt, key);
      EXPECT_EQ(bits, puzzle.layout().bits());
      EXPECT_EQ(view.fields.front().parts.front().cells, std::vector{puzzle.cell_of(key)});
      EXPECT_GE(view.possible_keys, static_cast<double>(specimen.keys().size()));
    }
  });
}

// As the page shows it, which is worked out a cell at a time.
std::vector<std::string> classic_bucket(const Puzzle& puzzle, const Key& key) {
  return puzzle.space().classic(key).back().values;
}

// The bucket, counted over the twin's states.
Bucket expected_bucket(const Specimen& specimen, const Key& key) {
  const Puzzle& puzzle = specimen.puzzle();
  Bucket bucket;
  std::set<Configuration> others;
  for (const std::set<Key>& layer : specimen.expected().layers) {
    for (const Key& mate : layer) {
      if (mate == key || classic_bucket(puzzle, mate) != classic_bucket(puzzle, key)) continue;
      ++(mate.configuration == key.configuration ? bucket.same_configuration : bucket.other_states);
      others.insert(mate.configuration);
    }
  }
  others.erase(key.configuration);
  bucket.other_configurations = static_cast<int>(others.size());
  return bucket;
}

// A state whose bucket holds another configuration, if there is one, or else any.
Key most_crowded(const Specimen& specimen) {
  std::map<std::vector<std::string>, Configuration> first_in;
  for (const std::set<Key>& layer : specimen.expected().layers) {
    for (const Key& key : layer) {
      const auto number = classic_bucket(specimen.puzzle(), key);
      const Configuration& first = first_in.emplace(number, key.configuration).first->second;
      if (first != key.configuration) return key;
    }
  }
  return *specimen.expected().layers.back().begin();
}

TEST_P(Conformance, ABucketHoldsTheVisitedStatesThatHashAlike) {
  const bool hashes = problem().judge.id == "warehouse";
  for_each_search(hashes ? 60 : 1, [&](Specimen& specimen, const SearchPlan& plan) {
    const Puzzle& puzzle = specimen.puzzle();
    Budget budget;
    const auto search = puzzle.search(plan, budget);
    search->finish();
    const Key key = hashes ? most_crowded(specimen) : *specimen.expected().layers[0].begin();
    const auto bucket = bucket_of(puzzle, *search, key);
    ASSERT_EQ(bucket.has_value(), hashes);
    if (!bucket) return;
    const Bucket expected = expected_bucket(specimen, key);
    EXPECT_EQ(bucket->same_configuration, expected.same_configuration);
    EXPECT_EQ(bucket->other_states, expected.other_states);
    EXPECT_EQ(bucket->other_configurations, expected.other_configurations);
    EXPECT_EQ(std::ssize(bucket->examples), std::min(expected.other_configurations, 6));
  });
}

}  // namespace
}  // namespace statewave
