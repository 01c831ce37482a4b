// Telling the problems apart, and telling a near miss from a stranger.
#include "reading/detection.hpp"

#include <gtest/gtest.h>

#include <string>

namespace statewave {
namespace {

// The problem, then its fault's code, its rivals, and "or grid" where that is on offer.
std::string detected(std::string_view text, const std::vector<std::string>& preferred = {}) {
  const Reading reading = read_any(text, preferred);
  std::string story(reading.problem->judge.id);
  if (reading.fault) story += ' ' + reading.fault->cause.code;
  for (const Problem* rival : reading.rivals) story.append(" or ").append(rival->judge.id);
  return story + (reading.fits_grid ? " or grid" : "");
}

TEST(Detection, TakesTheProblemThatFits) {
  EXPECT_EQ(detected("2 1 1 2. .E"), "warehouse");
  EXPECT_EQ(detected("2 2 12 @3"), "snake");
  EXPECT_EQ(detected("2 2\nS.\n#T"), "ybt-1254 or grid");
  EXPECT_EQ(detected("1\n2 2\nS.\n#E"), "ybt-1256 or grid");
  EXPECT_EQ(detected("1 2 2\nS.\n#E"), "poj-2251 or grid");
  EXPECT_EQ(detected("[[\"+\",\".\"],[\".\",\".\"]]\n[1,1]"), "leetcode-1926 or grid");
  EXPECT_EQ(detected("3 3 1 1"), "luogu-p1443");
  EXPECT_EQ(detected("grid = [[0,1],[1,0]]"), "leetcode-1091 or grid");
}

TEST(Detection, NamesRivalsAndTakesThePreferred) {
  EXPECT_EQ(detected("1 2 2 S. #E"), "poj-2251 or ybt-1256");
  EXPECT_EQ(detected("1 2 2 S. #E", {"snake", "ybt-1256", "poj-2251"}), "ybt-1256 or poj-2251");
  EXPECT_EQ(detected("2 2\n..\n#.", {"grid"}), "grid or ybt-1252");
  EXPECT_EQ(detected("[[0,1],[1,0]]", {"leetcode-1091"}), "leetcode-1091 or grid");
  EXPECT_EQ(detected("1 2\nAB", {"grid"}), "labyrinth");
}

TEST(Detection, GivesTheFaultOfAProblemThatNearlyFits) {
  EXPECT_EQ(detected("3 1 1\n2..\n.5.\n..E"), "warehouse unknown-mark or grid");
  EXPECT_EQ(detected("9 1 1\n2..E"), "warehouse number-too-large");
  EXPECT_EQ(detected("2 4\n12.3\n#..@"), "snake segment-apart or grid");
  EXPECT_EQ(detected("16 4\n123@\n#..."), "snake number-too-large");
  EXPECT_EQ(detected("2 3\nA.#\n..."), "labyrinth missing-mark or grid");
  EXPECT_EQ(detected("2 3\nS.#\n.?T"), "ybt-1254 unknown-mark or grid");
  EXPECT_EQ(detected("3 3 2\n2 2\n2 9\n0"), "holedox number-too-large");
  EXPECT_EQ(detected("2 3\nA.#\n..b"), "labyrinth unknown-mark or grid");
  EXPECT_EQ(detected("3 5\n#####\n#x.O#\n#####\n0 0"), "bloxorz unknown-mark or grid");
  for (const char* slip : {"3 l", "3 1."}) {
    const std::string text = std::string("5 6 4\n4 1\n4 2\n3 2\n") + slip + "\n1\n2 3\n0 0 0";
    EXPECT_EQ(read_any(text).problem->judge.id, "holedox") << text;
  }
  EXPECT_EQ(detected("1 2 3 4 5 6 7 7 x"), "eight second-mark");
  EXPECT_EQ(detected(R"(maze = [["+","."]], entrance = [0,0])"), "leetcode-1926 pinned-on-wall");
}

TEST(Detection, TakesAnyOtherRectangleForAGrid) {
  for (const char* text :
       {"S.#\n..T", "2 3\nS.#\n..G", "0 1 0\n0 0 0\n1 1 0", "1 1 0\n0 1 0\n0 0 0",
        "3 3\n0 1 0\n0 0 0\n1 1 0", "[[0,1],[1,0]]", "grid = [[0,1,0],[0,0,0]]", "S..#..E",
        "ooXo\noXoo", "maze = [[0,1],[0,0]]\nprint(bfs(maze))", "2 2\n@.\n.G"}) {
    EXPECT_EQ(detected(text), "grid") << text;
  }
}

TEST(Detection, TakesAGridThatIsMoreThanASlipFromAProblem) {
  EXPECT_EQ(detected("3 3\nS.X\n.X.\nX.T"), "grid");
  EXPECT_EQ(detected("3 3\nS.X\n.#.\n#.T"), "ybt-1254 unknown-mark or grid");
  // The numbers round a board are no marks.
  EXPECT_EQ(detected("3 3\nS.3\n.#.\n#.T"), detected("3 3\nS.4\n.#.\n#.T"));
  EXPECT_EQ(detected("3 4\n.@#.\n.#0.\n...*\n0 0"), "ybt-1251 unknown-mark or grid");
  // The width stands first, and there is no snake.
  EXPECT_EQ(detected("3 2\n..#\n#@.\n0 0"), "grid");
  EXPECT_EQ(detected("3 2\n123\n#@."), "snake row-length or grid");
}

TEST(Detection, TakesOneTallRectangleBeforeSeveralCases) {
  std::string text;
  for (int row = 0; row < 10; ++row) text += "0 0 0 0 0\n";
  EXPECT_EQ(detected(text), "grid or poj-3984");
}

TEST(Detection, TellsBareNumbersApartByTheirLines) {
  EXPECT_EQ(detected("5 17"), "poj-3278");
  EXPECT_EQ(detected("5 1 5\n3 3 1 2 5"), "luogu-p1135");
  EXPECT_EQ(detected("7 4 3\n4 1 3\n0 0 0"), "hdu-1495");
  for (const char* text : {"6 6\n1 2\n1 3\n2 4\n3 5\n4 6\n5 6", "5 5\n1 2\n1 3\n1 4\n2 3\n5 4"}) {
    EXPECT_EQ(detected(text), "cses-1667") << text;
  }
  EXPECT_EQ(detected("3\n1033 8179\n1373 8017\n1033 1033"), "poj-3126");
}

TEST(Detection, TakesNumbersForStringsOnlyWhenAsked) {
  const char* numbers = "12 -34\n12 5\n5 -34";
  EXPECT_EQ(detected(numbers).find("luogu-p1032"), std::string::npos);
  EXPECT_TRUE(detected(numbers, {"luogu-p1032"}).starts_with("luogu-p1032"));
  EXPECT_EQ(detected("12 3x\n12 5\n5 3x"), "luogu-p1032");
}

TEST(Detection, TakesSeveralValuesWithoutTheirNames) {
  EXPECT_EQ(detected("[[0,1,1],[1,1,0]]\n1"), "leetcode-1293 or grid");
  EXPECT_EQ(detected("[\"0201\",\"0101\"]\n\"0202\""), "leetcode-752 or grid");
  EXPECT_EQ(detected("\"hit\"\n\"hot\"\n[\"hot\",\"dot\"]"), "leetcode-127");
}

TEST(Detection, QuotesNoProblemWhereNoneFits) {
  EXPECT_EQ(detected("S..\n..\n..T"), "grid rows-uneven");
  for (const char* text : {"hello", "hello\nworld", "int main() { return 0; }"}) {
    EXPECT_EQ(detected(text), "grid unknown-problem") << text;
  }
}

}  // namespace
}  // namespace statewave
