// Conformance of editing: whatever is done to a puzzle's board, its text reads back as that board.
#include <algorithm>

#include "engine/conformance.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

// The page keeps only the text, so a board that does not read back is lost while it is drawn.
void expect_to_read_back(const Problem& problem, const Board& board) {
  const std::string text = problem.write(board);
  const Reading reading = read_as(problem, text);
  const Case* found = reading.case_or_draft(0);
  ASSERT_NE(found, nullptr) << text;
  // A grid's starts and goals are guessed afresh, so only its text need be the same.
  if (found->board.notation) {
    EXPECT_EQ(problem.write(found->board), text);
  } else {
    EXPECT_EQ(found->board, board) << text;
  }
}

Cell random_cell(Grid grid, twins::Random& random) {
  return grid.cell(random.between(0, grid.size() - 1));
}

TEST_P(Drawn, PaintedBoardsReadBack) {
  twins::Random random(1);
  for_each_case(10, [&](Specimen& specimen) {
    Board board = specimen.puzzle().given();
    int changes = 0;
    for (int turn = 0; turn < 30; ++turn) {
      const Mark& mark = problem().palette[random.between(0, std::ssize(problem().palette) - 1)];
      const Board before = board;
      const std::vector stroke{random_cell(board.grid, random), random_cell(board.grid, random)};
      problem().kind.editing.paint(board, problem().palette, random.one_of(mark.symbols), stroke);
      changes += board == before ? 0 : 1;
      expect_to_read_back(problem(), board);
    }
    EXPECT_GT(changes, 0);
  });
}

TEST_P(Drawn, ResizedAndClearedBoardsReadBack) {
  const Editing& editing = problem().kind.editing;
  if (editing.resized == nullptr) GTEST_SKIP() << "Its boards have one size.";
  twins::Random random(1);
  for_each_case(10, [&](Specimen& specimen) {
    const Sides sides = problem().judge.sides;
    const auto side = [&] { return random.between(sides.least, std::min(sides.most, 30)); };
    const int rows = side();
    const Grid grid{rows, sides.square ? rows : side()};
    const int levels = random.between(1, std::min(5, problem().judge.most_levels));
    const Board board = editing.resized(problem(), specimen.puzzle().given(), grid, levels);
    EXPECT_EQ(board.level_grid(), grid);
    expect_to_read_back(problem(), board);
    expect_to_read_back(problem(), editing.cleared(problem(), board));
  });
}

TEST_P(Drawn, ABlankBoardReadsBack) {
  expect_to_read_back(problem(), problem().kind.editing.blank(problem()));
}

}  // namespace
}  // namespace statewave
