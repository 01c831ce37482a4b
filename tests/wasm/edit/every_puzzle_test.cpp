// Conformance of editing: whatever is done to a puzzle's board, its text reads back as that board.
#include <algorithm>

#include "edit/edit.hpp"
#include "edit/whole_board.hpp"
#include "engine/conformance.hpp"
#include "text/reader.hpp"

namespace statewave {
namespace {

// The page keeps only the text, so a board that does not read back is lost while it is drawn.
void expect_to_read_back(const PuzzleKind& kind, const Board& board) {
  const std::string text = kind.write(board);
  const Reading reading = read_as(kind, text);
  const Case* found = reading.case_or_draft(0);
  ASSERT_NE(found, nullptr) << text;
  EXPECT_EQ(found->board, board) << text;
}

Cell random_cell(Grid grid, twins::Random& random) {
  return grid.cell(random.between(0, grid.size() - 1));
}

TEST_P(Conformance, PaintedBoardsReadBack) {
  twins::Random random(1);
  for_each_case(10, [&](Specimen& specimen) {
    Board board = specimen.puzzle().board();
    int changes = 0;
    for (int turn = 0; turn < 30; ++turn) {
      const Mark& mark = kind().palette[random.between(0, std::ssize(kind().palette) - 1)];
      const Board before = board;
      const std::vector stroke{random_cell(board.grid, random), random_cell(board.grid, random)};
      paint(board, kind().palette, random.one_of(mark.symbols), stroke);
      changes += board == before ? 0 : 1;
      expect_to_read_back(kind(), board);
    }
    EXPECT_GT(changes, 0);
  });
}

TEST_P(Conformance, ResizedAndClearedBoardsReadBack) {
  twins::Random random(1);
  for_each_case(10, [&](Specimen& specimen) {
    const Sides sides = kind().judge.sides;
    const auto side = [&] { return random.between(sides.least, std::min(sides.most, 30)); };
    const int rows = side();
    const Board board = resized(specimen.puzzle().board(), kind().palette, kind().judge,
                                {rows, sides.square ? rows : side()});
    expect_to_read_back(kind(), board);
    expect_to_read_back(kind(), cleared(board, kind().palette, kind().judge));
  });
}

TEST_P(Conformance, ABlankBoardReadsBack) {
  expect_to_read_back(kind(), blank_board(kind().palette, kind().judge));
}

}  // namespace
}  // namespace statewave
