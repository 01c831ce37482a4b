// Conformance of a puzzle's text, moves, keys and pictures.
#include <algorithm>
#include <tuple>

#include "engine/conformance.hpp"
#include "puzzles/registry.hpp"
#include "reading/detection.hpp"

namespace statewave {
namespace {

auto sorted(const std::vector<Piece>& pieces) {
  std::multiset<std::tuple<int, int, std::string>> all;
  for (const Piece& each : pieces) all.emplace(each.row, each.col, each.mark);
  return all;
}

// Without this, a twin that made only trivial cases would let the whole suite pass.
TEST_P(Conformance, RandomCasesAreWorthSearching) {
  int cases = 0;
  int solved = 0;
  int deep = 0;
  for_each_case(30, [&](Specimen& specimen) {
    solved += specimen.expected().solved ? 1 : 0;
    // A layer of one cost holds many steps.
    deep += specimen.expected().layers.size() > (specimen.twin().is_weighted() ? 2U : 5U) ? 1 : 0;
    ++cases;
  });
  EXPECT_EQ(6 * solved >= cases, problem().judge.has_goal());
  EXPECT_GE(6 * deep, cases);
}

TEST_P(Conformance, WrittenCasesReadBack) {
  for_each_case(30, [](Specimen& specimen) {
    const Board& board = specimen.puzzle().given();
    const std::string once = problem().write(board);
    // A blank line parts two grids that have no size line.
    std::string text = problem().judge.is_counted ? "2\n" : "";
    text.append(once)
        .append("\n")
        .append(problem().judge.separator)
        .append(once)
        .append(problem().judge.terminator);
    const Reading reading = read_as(problem(), text);
    EXPECT_FALSE(reading.fault);
    ASSERT_EQ(reading.cases.size(), 2U);
    for (const Case& each : reading.cases) EXPECT_EQ(problem().write(each.board), once);
    // Which marks are goals is a setting of a grid, and no part of its text.
    if (!board.notation) {
      EXPECT_EQ(reading.cases.back().board, board);
    }
  });
}

TEST_P(Conformance, CasesAreDetected) {
  for_each_case(30, [](Specimen& specimen) {
    const Reading reading = read_any(specimen.text());
    const bool is_offered = reading.fits_grid && &problem() == &any_grid();
    EXPECT_TRUE(reading.problem == &problem() || is_offered ||
                std::ranges::count(reading.rivals, &problem()) == 1);
  });
}

TEST_P(Conformance, MovesAndGoalsAreTheTwins) {
  for_each_case(60, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    const twins::Twin& twin = specimen.twin();
    ASSERT_EQ(puzzle.is_weighted(), twin.is_weighted());
    for (const auto& [state, key] : specimen.keys()) {
      ASSERT_EQ(specimen.spot_of(puzzle.cell_of(key)), state.spot);
      ASSERT_EQ(puzzle.is_goal(key), specimen.twin().is_goal(state));
      if (puzzle.is_goal(key)) {
        ASSERT_EQ(std::ranges::count(puzzle.space().goal_cells(), puzzle.cell_of(key)),
                  has_goal_cells() ? 1 : 0);
        continue;
      }
      const std::string moves = twin.moves_from(state);
      ASSERT_EQ(puzzle.moves_from(key), std::ssize(moves));
      for (int number = 0; const char move : moves) {
        const auto next = twin.move_after(0, state, move);
        const Move<Key> moved = puzzle.move(key, number++);
        ASSERT_EQ(static_cast<bool>(moved), next.has_value()) << key << twin.token(move);
        ASSERT_TRUE(!next || moved.cost() == twin.cost(state, move)) << key << twin.token(move);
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
    const std::string good = layout.write(specimen.puzzle().starts().front());
    for (const std::string& bad :
         {std::string(), good + "-0", good + "z", " " + good, "ffffff" + good}) {
      EXPECT_EQ(layout.read(bad), std::nullopt) << bad;
    }
  });
}

TEST_P(Conformance, TheStartIsPicturedAsTheBoardIs) {
  for_each_case(30, [](Specimen& specimen) {
    const Puzzle& puzzle = specimen.puzzle();
    std::vector<Piece> pieces;
    for (const Key& start : puzzle.starts()) {
      std::ranges::copy(puzzle.space().pieces(start), std::back_inserter(pieces));
    }
    EXPECT_EQ(sorted(pieces), sorted(scene_of(puzzle.board(), problem().palette).pieces));
  });
}

}  // namespace
}  // namespace statewave
