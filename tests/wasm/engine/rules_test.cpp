// Conformance of a puzzle's text, moves, keys and pictures.
#include <algorithm>
#include <tuple>

#include "engine/conformance.hpp"
#include "text/reader.hpp"

namespace statewave {
namespace {

auto sorted(const std::vector<Piece>& pieces) {
  std::multiset<std::tuple<int, int, std::string>> all;
  for (const Piece& each : pieces) all.emplace(each.row, each.col, each.mark);
  return all;
}

// Without this, a twin that made only trivial cases would let the whole suite pass.
TEST_P(Conformance, RandomCasesAreWorthSearching) {
  int solved = 0;
  int deep = 0;
  for_each_case(30, [&](Specimen& specimen) {
    solved += specimen.expected().solved ? 1 : 0;
    deep += specimen.expected().layers.size() > 5 ? 1 : 0;
  });
  EXPECT_GE(solved, 5);
  EXPECT_GE(deep, 5);
}

TEST_P(Conformance, WrittenCasesReadBack) {
  for_each_case(30, [](Specimen& specimen) {
    const Board& board = specimen.puzzle().board();
    const std::string once = kind().write(board);
    const Reading reading = read_as(kind(), once + once + std::string(kind().judge.terminator));
    EXPECT_FALSE(reading.fault);
    ASSERT_EQ(reading.cases.size(), 2U);
    for (const Case& each : reading.cases) EXPECT_EQ(each.board, board);
  });
}

TEST_P(Conformance, CasesAreDetected) {
  for_each_case(30, [](Specimen& specimen) {
    const Reading reading = read_any(specimen.text());
    EXPECT_TRUE(reading.kind == &kind() || std::ranges::count(reading.rivals, &kind()) == 1);
  });
}

TEST_P(Conformance, MovesAndGoalsAreTheTwins) {
  for_each_case(60, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    for (const auto& [state, key] : specimen.keys()) {
      ASSERT_EQ(puzzle.cell_of(key), (Cell{state.spot.row, state.spot.col}));
      ASSERT_EQ(puzzle.is_goal(key), specimen.twin().is_goal(state));
      if (puzzle.is_goal(key)) {
        ASSERT_EQ(puzzle.cell_of(key), puzzle.goal_cell());
        continue;
      }
      for (const Direction direction : directions) {
        const auto next = specimen.twin().move(state, letter_of(direction));
        const Move<Key> moved = puzzle.move(key, direction);
        ASSERT_EQ(static_cast<bool>(moved), next.has_value()) << key << letter_of(direction);
        if (next && specimen.keys().contains(*next)) {
          ASSERT_EQ(*moved, specimen.keys().at(*next));
        }
      }
    }
  });
}

TEST_P(Conformance, EachStateHasItsOwnKeyWhoseTextReadsBack) {
  for_each_case(30, [](Specimen& specimen) {
    const KeyLayout& layout = specimen.puzzle().layout();
    std::set<std::string> texts;
    for (const auto& [state, key] : specimen.keys()) {
      const std::string text = layout.write(key);
      ASSERT_TRUE(texts.insert(text).second) << text;
      ASSERT_EQ(layout.read(text), key);
    }
  });
}

TEST_P(Conformance, MalformedKeyTextIsRefused) {
  for_each_case(5, [](Specimen& specimen) {
    const KeyLayout& layout = specimen.puzzle().layout();
    const std::string good = layout.write(specimen.puzzle().start());
    for (const std::string& bad :
         {std::string(), good + "-0", good + "z", " " + good, "ffffff" + good}) {
      EXPECT_EQ(layout.read(bad), std::nullopt) << bad;
    }
  });
}

TEST_P(Conformance, TheStartIsPicturedAsTheBoardIs) {
  for_each_case(30, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    EXPECT_EQ(sorted(puzzle.pieces(puzzle.start())),
              sorted(scene_of(puzzle.board(), kind().palette).pieces));
  });
}

}  // namespace
}  // namespace statewave
