// Editing, over a palette that has every placement and belongs to no puzzle.
#include "edit/edit.hpp"

#include <gtest/gtest.h>

#include <array>
#include <string>
#include <vector>

#include "edit/whole_board.hpp"

namespace statewave {
namespace {

constexpr std::array palette{
    Mark{"ground", ".", Placement::ground}, Mark{"block", "#%"}, Mark{"goal", "G", Placement::once},
    Mark{"chain", "1234", Placement::chain, true}, Mark{"start", "@", Placement::pointer, true}};

constexpr PuzzleKind kind{"any", by_painting, {}};
constexpr Problem plain{.kind = kind, .judge = {.sides = {1, 4}}, .palette = palette};
constexpr Problem bordered{
    .kind = kind, .judge = {.sides = {3, 4}, .border = '#'}, .palette = palette};

// Rows are parted by spaces. The pointer is on the top left cell.
Board board_of(std::string rows) {
  const auto cols = static_cast<int>((rows + ' ').find(' '));
  std::erase(rows, ' ');
  Board board{{static_cast<int>(rows.size()) / cols, cols}, rows, {}};
  board.pin('@', {0, 0});
  return board;
}

std::string rows_of(const Board& board) {
  std::string rows = board.lines();
  rows.pop_back();
  for (char& each : rows) each = each == '\n' ? ' ' : each;
  return rows;
}

std::string painted(const std::string& rows, char symbol, const std::vector<Cell>& stroke) {
  Board board = board_of(rows);
  paint(board, palette, symbol, stroke);
  return rows_of(board);
}

TEST(Edit, AStrokePaintsEveryCellThatItPassesOver) {
  EXPECT_EQ(painted(".... ....", '%', {{0, 0}, {0, 3}, {1, 3}}), "%%%% ...%");
  EXPECT_EQ(painted("#### ####", '.', {{1, 2}, {1, 0}}), "#### ...#");
}

TEST(Edit, CellsOffTheBoardAndUnknownSymbolsAreIgnored) {
  EXPECT_EQ(painted(".. ..", '#', {{-1, 0}, {1, 1}, {1, 2}}), ".. .#");
  EXPECT_EQ(painted(".. ..", '?', {{0, 0}}), ".. ..");
  EXPECT_EQ(painted("G. ..", 'G', {}), "G. ..");
}

TEST(Edit, TheOnlyOneOfAMarkMovesToTheStrokesEnd) {
  EXPECT_EQ(painted("G.# ..G", 'G', {{0, 1}, {1, 1}}), "..# .G.");
}

TEST(Edit, ThePointerMovesAndLeavesTheMarks) {
  Board board = board_of(".. .#");
  paint(board, palette, '@', std::vector<Cell>{{0, 1}, {1, 1}});
  EXPECT_EQ(board.pinned('@'), (Cell{1, 1}));
  EXPECT_EQ(rows_of(board), ".. .#");
}

TEST(Edit, AChainIsDraggedOutAfreshUpToItsLongest) {
  EXPECT_EQ(painted("12... .....", '1', {{1, 4}, {1, 2}}), "..... ..321");
  EXPECT_EQ(painted("...... ......", '1', {{0, 0}, {0, 5}}), "1234.. ......");
}

TEST(Edit, AChainsLinksTouchAfterADiagonalDrag) {
  EXPECT_EQ(painted(".. ..", '1', {{0, 0}, {1, 1}}), "12 .3");
}

TEST(Edit, DraggingBackShortensAChain) {
  EXPECT_EQ(painted("....", '1', {{0, 0}, {0, 3}, {0, 1}}), "12..");
}

TEST(Edit, ACellBesideAChainsEndLengthensItAndAnyOtherBeginsAnew) {
  EXPECT_EQ(painted("12. ...", '1', {{1, 1}}), "12. .3.");
  EXPECT_EQ(painted("12. ...", '1', {{1, 2}}), "... ..1");
  EXPECT_EQ(painted("1234.", '1', {{0, 4}}), "....1");
}

TEST(Edit, AChainThatIsPaintedOverLosesWhatCameAfter) {
  EXPECT_EQ(painted("1234", '#', {{0, 2}}), "12#.");
  EXPECT_EQ(painted("1234", 'G', {{0, 0}}), "G...");
}

TEST(Edit, AChainMayRepeatOneSymbol) {
  const Mark body{"body", "Hoo", Placement::chain};
  EXPECT_EQ(chain_of(board_of("Hoo"), body), (std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}}));
}

TEST(Edit, ClearingLeavesGroundAndTheJudgesBorder) {
  EXPECT_EQ(cleared(plain, board_of("#G 12")), board_of(".. .."));
  EXPECT_EQ(rows_of(cleared(bordered, board_of("#### #G1# #%2."))), "#### #..# ####");
}

TEST(Edit, ABlankBoardIsOfASizeThatTheJudgeAllows) {
  EXPECT_EQ(blank_board(plain), board_of(".... .... .... ...."));
  EXPECT_EQ(rows_of(blank_board(bordered)), "#### #..# #..# ####");
}

TEST(Edit, TheBorderMovesWithTheSides) {
  const Board board = board_of("#### #G%# #12# ####");
  EXPECT_EQ(rows_of(resized(bordered, board, {5, 5}, 1)), "##### #G%.# #12.# #...# #####");
  EXPECT_EQ(rows_of(resized(bordered, board, {4, 3}, 1)), "### #G# #1# ###");
  EXPECT_EQ(rows_of(resized(bordered, board, {3, 4}, 1)), "#### #G%# ####");
  EXPECT_EQ(resized(bordered, board, board.grid, 1), board);
}

TEST(Edit, ResizingKeepsWhatIsNoBorder) {
  EXPECT_EQ(rows_of(resized(bordered, board_of("### #.G ###"), {4, 4}, 1)), "#### #.G. #... ####");
  EXPECT_EQ(rows_of(resized(plain, board_of("### #G# ###"), {3, 4}, 1)), "###. #G#. ###.");
}

TEST(Edit, ReframingAddsGroundAndCutsChains) {
  EXPECT_EQ(rows_of(reframed(board_of("#G"), palette, {-1, 0}, {2, 3})), "... #G.");
  EXPECT_EQ(rows_of(reframed(board_of("12 43"), palette, {}, {2, 1})), "1 .");
}

TEST(Edit, ReframingKeepsThePointerOnItsCellOrElseOnTheBoard) {
  Board board = board_of("... ... ...");
  board.pin('@', {2, 2});
  EXPECT_EQ(reframed(board, palette, {1, 0}, {3, 3}).pinned('@'), (Cell{1, 2}));
  EXPECT_EQ(reframed(board, palette, {}, {2, 1}).pinned('@'), (Cell{1, 0}));
}

}  // namespace
}  // namespace statewave
