// Any grid: its layouts, the meaning of its marks, and writing it back.
#include <gtest/gtest.h>

#include <string>

#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

// Each case's rows with its pins drawn in as s and t, and then the code of any fault.
std::string read(std::string_view text, const GridSettings& settings = {}) {
  const Reading reading = read_as(any_grid(), text, settings);
  std::string story;
  for (auto [board, span] : reading.cases) {
    for (const auto& [symbol, cell] : board.pins) board[cell] = symbol == 'S' ? 's' : 't';
    story += board.lines() + (board.notation->has_unused ? "+" : "") + '|';
  }
  std::ranges::replace(story, '\n', ' ');
  return story + (reading.fault ? reading.fault->cause.code : "");
}

TEST(AnyGrid, ReadsEveryLayoutAlike) {
  for (const char* text : {"010\n000",
                           "0 1 0\n0 0 0\n",
                           "2 3\n010\n000",
                           "3 2\n\n0 1 0\n0 0 0",
                           "0,1,0\n0,0,0",
                           "\n  .#.  \n\n  ...\n",
                           "[[0,1,0],[0,0,0]]",
                           "g = [\n  [0, 1, 0],\n  [0, 0, 0],\n]",
                           "int a[2][3] = {{0,1,0},{0,0,0}};",
                           "['.#.', '...']",
                           R"([[".","*","."],[".",".","."]])",
                           "2 3\n.#.\n...\n0 0\n",
                           "□■□\n□□□",
                           "((0,1,0),(0,0,0))",
                           "[[0 1 0]\n [0 0 0]]",
                           "[[0. 1. 0.]\n [0. 0. 0.]]",
                           "0.0,1.0,0.0\n0.0,0.0,0.0",
                           "array([[0, 1, 0],\n [0, 0, 0]], dtype=int8)",
                           "int[][] g = new int[][]{{0,1,0},{0,0,0}};",
                           "int a[2][3] = {\n 0, 1, 0,\n 0, 0, 0,\n};",
                           "m = [[False, True, False], [False, False, False]]\nprint(bfs(m))"}) {
    EXPECT_EQ(read(text), "s#. ..t |") << text;
  }
}

TEST(AnyGrid, TakesSpacesForFloorInADrawing) {
  EXPECT_EQ(read("#####\n#S  #\n## E#"), "##### #S..# ##.T# |");
  EXPECT_EQ(read("##B#\n## #\n   #\nA###"), "##T# ##.# ...# S### |");
  EXPECT_EQ(read("+-+-+\n|S  |\n+-+E+"), "##### #S..# ###T# |");
}

TEST(AnyGrid, TakesItsEndsFromTheCodeRoundIt) {
  for (const char* text :
       {"maze = [[0,1,0],\n[0,0,0]]\nstart = (1, 0)\nend = (0, 2)\n",
        "maze = [[0,1,0],[0,0,0]], start = [1,0], destination = [0,2]",
        "{\n\"maze\": [[0,1,0],[0,0,0]],\n\"start\": [1,0],\n\"goal\": [0,2]\n}"}) {
    EXPECT_EQ(read(text), ".#t s.. |") << text;
  }
}

TEST(AnyGrid, TakesNoCoordinatesForARow) {
  EXPECT_EQ(read("3 4\n0 0 1 0\n0 1 0 0\n0 0 0 0\n1 1 3 4"), "s.#. .#.. ...t +|");
  EXPECT_EQ(read("3 4\n1 1 3 4\n0 0 1 0\n0 1 0 0\n0 0 0 0"), "s.#. .#.. ...t +|");
}

TEST(AnyGrid, TakesNoRowOfDigitsForASize) {
  EXPECT_EQ(read("3\n001\n101\n100\n1 1 3 3"), "s.# #.# #.t +|");
  EXPECT_EQ(read("3\n001\n101\n100"), "s.# #.# #.t |");
  EXPECT_EQ(read("2\n01\n00"), "s# .t |");
}

TEST(AnyGrid, ReadsSeveralGrids) {
  EXPECT_EQ(read("S.\n.T\n\nT.S\n"), "S. .T |T.S |");
  EXPECT_EQ(read("2\n1 2\nST\n2 1\nT\nS\n"), "ST +|T S |");
}

TEST(AnyGrid, SaysThatOtherNumbersAreUnused) {
  for (const char* text :
       {"2 2 9\n..\n..", "2 2\n..\n..\n1 1 2 2", "grid = [[0,0],[0,0]], k = 1"}) {
    EXPECT_EQ(read(text), "s. .t +|") << text;
  }
}

TEST(AnyGrid, NamesWhatIsNoRectangle) {
  EXPECT_EQ(read("S..\n..\n..T"), "rows-uneven");
  EXPECT_EQ(read("0 0 0\n0 1 0\n0 1"), "rows-uneven");
  EXPECT_EQ(read("3 3\nS..\n..\n..T"), "rows-uneven");
  EXPECT_EQ(read("3 3\nS..\n..T"), "size-differs");
  EXPECT_EQ(read("3 3\n\nS..\n..T"), "size-differs");
  EXPECT_EQ(read("3 3 S#T .#. ..."), "not-one-mark");
  EXPECT_EQ(read("[[0,1],[0]]"), "rows-uneven");
  EXPECT_EQ(read("[[0,1],[0,0]"), "list-unclosed");
  EXPECT_EQ(read("[['0\n1]]"), "list-expected");
  EXPECT_EQ(read("[[]]"), "list-empty");
  EXPECT_EQ(read(std::string(1001, '.')), "too-many-columns");
}

TEST(AnyGrid, GuessesByConvention) {
  EXPECT_EQ(read("A*B\n..."), "S#T ... |");
  EXPECT_EQ(read("@#*\nG.."), "S#. T.. |");
  EXPECT_EQ(read("S.S\nE1E"), "S.S T#T |");
  EXPECT_EQ(read("T.\n.."), "T. .s |");
  EXPECT_EQ(read("#.##\n#..#\n##.#"), "#s## #..# ##t# |");
}

TEST(AnyGrid, FollowsItsSettings) {
  EXPECT_EQ(read("a#b\nS1T", {.walls = {{"1", "a"}}, .goals = {{"b"}}}), "#.T S#. |");
  EXPECT_EQ(read("S#T", {.walls = {{}}, .start = Cell{0, 1}, .goal = Cell{5, 5}}), ".sT |");
  EXPECT_EQ(read("S.T", {.goals = {{}}}), "S.. |");
  EXPECT_EQ(read("0 -1\n10 0", {.walls = {{"-1"}}}), "s# .t |");
}

TEST(AnyGrid, KeepsItsOwnMarksAndLayoutWhenItIsPainted) {
  const auto painted = [](std::string_view text) {
    Board board = read_as(any_grid(), text).cases.at(0).board;
    board[{0, 1}] = '#';
    return any_grid().write(board);
  };
  EXPECT_EQ(painted("A.k\n*.B"), "A*k\n*.B\n");
  EXPECT_EQ(painted("[[0,0],[0,7]]"), "[[0,1],\n [0,7]]\n");
  EXPECT_EQ(painted("2 2\n0 0\n0 0"), "2 2\n0 1\n0 0\n");
}

}  // namespace
}  // namespace statewave
