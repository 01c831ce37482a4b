// Reading cases, and saying what is wrong and where.
#include "reading/reader.hpp"

#include <gtest/gtest.h>

#include <string>

#include "puzzles/registry.hpp"
#include "reading/detection.hpp"

namespace statewave {
namespace {

Reading read(std::string_view id, std::string_view text) {
  return read_as(*find_problem(id), text);
}

// The text has a ^ where its fault should be found. The cause is its code and first values.
void expect_fault(std::string_view id, std::string text, const std::string& cause) {
  SCOPED_TRACE(text);
  const std::size_t offset = text.find('^');
  text.erase(offset, 1);
  const Fault fault = read(id, text).fault.value_or(Fault{message("no fault")});
  std::string found = fault.cause.code + ' ';
  for (const std::string& value : fault.cause.values) found += value + ' ';
  EXPECT_EQ(found.substr(0, cause.size() + 1), cause + ' ');
  EXPECT_EQ(fault.offset, offset);
}

TEST(Reader, TakesRowsHoweverTheyAreSpaced) {
  const Board plain = read("snake", "2 3\n123\n#.@\n").cases.at(0).board;
  EXPECT_EQ(plain.marks, "123#.@");
  for (const char* text : {"2 3 123 #.@", "\n 2\n3\n\n  1 2 3 \n\n# . @", "2 3 1 2 3 # . @"}) {
    EXPECT_EQ(read("snake", text).cases.at(0).board, plain) << text;
  }
}

TEST(Reader, TakesLooseCellsAsAProgramListsThem) {
  for (const std::string text :
       {"1,2,3,4,x,6,7,5,8", "1 2 3 4 0 6 7 5 8", "{\n{1, 2, 3},\n{4, 0, 6},\n{7, 5, 8},\n}"}) {
    const Reading reading = read_any(std::string(text).append("\n[[1,2,3],[4,5,6],[7,8,0]]"));
    ASSERT_EQ(reading.cases.size(), 2U) << text;
    EXPECT_FALSE(reading.fault);
    EXPECT_EQ(reading.cases[0].board.marks, "1234x6758");
    EXPECT_EQ(reading.cases[0].span.end, text.size());
  }
  expect_fault("eight", "1 2 3 4 x 6 7 5 ^0", "second-mark blank");
  expect_fault("eight", "^1,2,3,4,5,6,7,0\n1,2,3,4,5,6,7,8,0\n", "cells-miscounted 9 8");
}

TEST(Reader, GoesOnAfterATerminator) {
  const Reading reading = read("warehouse", "1 1 1 E\n0 0 0\n0  0\n0\n1 1 1 e\n");
  EXPECT_FALSE(reading.fault);
  ASSERT_EQ(reading.cases.size(), 2U);
  EXPECT_EQ(reading.cases[1].span.begin, 21U);
  EXPECT_EQ(reading.cases[1].span.end, 28U);
  EXPECT_EQ(reading.cases[1].board.marks, "E");
}

TEST(Reader, PointsAtBadNumbers) {
  expect_fault("warehouse", "1 1 1 E\n^3 1", "missing-number col");
  expect_fault("warehouse", "3 ^1x 1", "not-a-number row 1x");
  expect_fault("warehouse", "^0 0 1", "number-too-small n 0 1");
  expect_fault("warehouse", "3 1 ^4", "number-too-large col 4 3");
  expect_fault("snake", "^99999999999 1", "number-too-large n 99999999999 15");
  expect_fault("snake", "1 ^-99999999999", "number-too-small m -99999999999 1");
}

TEST(Reader, PointsAtBadRows) {
  expect_fault("snake", "^3 3\n123\n..@\n", "missing-rows 3 2");
  expect_fault("snake", "2 3\n123\n^.@\n", "row-length 2 3");
  expect_fault("snake", "2 3\n^123.\n..@\n", "row-length 4 3");
  expect_fault("snake", "2 3\n^1 2 3 .\n. . @\n", "row-length 4 3");
  expect_fault("snake", "2 3 ^123. ..@", "row-length 4 3");
  expect_fault("snake", "2 3\n123\n.^墙@\n", "unknown-mark 墙");
}

TEST(Reader, BlamesTheCountOfRows) {
  expect_fault("warehouse", "^3 1 1\n2.E\n...\n0 0 0\n", "missing-rows 3 2");
  expect_fault("warehouse", "^3 1 1\n2 . E\n. . .\n0 0 0\n", "missing-rows 3 2");
  expect_fault("warehouse", "^3 1 1\n2.E\n...\n2 1 1\n2E\n..\n", "rows-too-few 3 2");
  // Here the next header is a row as well, and the first case seems sound.
  expect_fault("warehouse", "^3 1 1\n2.E\n...\n2 2 2\n.E\n.2\n", "rows-too-few 3 2");
  expect_fault("bloxorz", "^4 4\n####\n#XO#\n####\n0 0\n", "missing-rows 4 3");
  expect_fault("snake", "1 4\n123@\n^2 4\n123@\n\n1 4\n123@\n", "rows-too-few 2 1");
  expect_fault("snake", "^1 4\n123@\n....\n", "rows-too-many 1 2");
  expect_fault("snake", "^1 4\n123.\n...@\n1 4\n123@\n", "rows-too-many 1 2");
}

TEST(Reader, KeepsACaseBeforeAHeaderThatIsHalfTyped) {
  EXPECT_EQ(read_as(*find_problem("holedox"), "3 3 2\n2 2\n2 3\n1\n3 1\n\n4 4").cases.size(), 1U);
}

TEST(Reader, BlamesTheCountOfPairs) {
  for (const std::string after : {"", "0 0 0\n", "\n3 3 2\n2 2\n2 3\n0\n0 0 0\n"}) {
    expect_fault("holedox", "3 3 2\n2 2\n2 3\n^2\n3 1\n" + after, "stones-miscounted 2 1");
    expect_fault("holedox", "3 3 2\n2 2\n2 3\n^1\n" + after, "stones-miscounted 1 0");
    expect_fault("holedox", "3 3 2\n2 2\n2 3\n^1\n3 1\n3 2\n" + after, "stones-miscounted 1 2");
    expect_fault("holedox", "3 3 ^3\n2 2\n2 3\n1\n3 1\n" + after, "segments-miscounted 3 2");
    expect_fault("holedox", "3 3 ^2\n2 2\n2 3\n3 3\n0\n" + after, "segments-miscounted 2 3");
  }
}

TEST(Reader, BlamesTheCountOfCells) {
  expect_fault("eight", "^1 2 3 4 5 6 7 x\n1 2 3 4 5 6 7 8 x\n", "cells-miscounted 9 8");
  expect_fault("eight", "^1 2 3 4 5 6 7 8 x 8\n", "cells-miscounted 9 10");
  expect_fault("eight", "^123\n45x\n\n123\n456\n78x\n", "cells-miscounted 9 6");
}

TEST(Reader, BlamesNoCountWhereTheLayoutDoesNotTell) {
  expect_fault("warehouse", "3 1 1\n2 . E\n2 ^5 2\n. . .\n", "unknown-mark 5");
  expect_fault("warehouse", "4 1 1\n2 . . E\n^2 2 2\n. . . .\n. . . .\n", "row-length 3 4");
  expect_fault("snake", "2 4\n123@ ...^@\n1 4\n123@\n", "second-mark apple");
  expect_fault("holedox", "3 3 2\n2 2 2 3\n2\n3 1 ^4 1\n0 0 0\n", "number-too-large row 4");
  expect_fault("eight", "1^;2;3;4;5;6;7;8;x\n", "unknown-mark ;");
  expect_fault("eight", "123\n\n456\n\n7^7x\n", "second-mark tile");
}

TEST(Reader, GivesNoAnswerToACaseThatIsMiscounted) {
  EXPECT_EQ(read("snake", "1 4\n123@\n1 4\n123@\n....\n").cases.size(), 1U);
  EXPECT_EQ(read("snake", "1 4\n123@\n2 4\n123@\n1 4\n123@\n").cases.size(), 1U);
  EXPECT_FALSE(read("snake", "1 4\n123.\n...@\n").draft);
}

TEST(Reader, KnowsZerosForATerminator) {
  expect_fault("warehouse", "\n^0 0 0\n", "only-terminator 0 0 0");
  expect_fault("bloxorz", "^0 0", "only-terminator 0 0");
  expect_fault("warehouse", "1 1 1 E\n^0 0\n", "wrong-terminator 0 0 0");
  expect_fault("holedox", "3 3 2\n2 2\n2 3\n1\n3 1\n^0 0\n", "wrong-terminator 0 0 0");
  expect_fault("bloxorz", "0 0 ^0", "wrong-terminator 0 0");
  expect_fault("snake", "1 4 123@\n^0 0\n", "no-terminator");
  EXPECT_EQ(read_any("0 0 0").fault.value_or(Fault{}).cause.code, "only-terminator");
  EXPECT_EQ(read_any("0 0").fault.value_or(Fault{}).cause.code, "only-terminator");
}

TEST(Reader, PointsAtBoardsThatBreakTheRules) {
  expect_fault("warehouse", "^2 1 1\n2.\n..", "missing-mark exit E");
  expect_fault("warehouse", "2 1 1\n2 E\n.  ^E", "second-mark exit E");
  expect_fault("warehouse", "^2 1 2\n2.\n.E", "start-on-floor 1 2");
  expect_fault("snake", "^1 4\n234@", "missing-mark head 1");
  expect_fault("snake", "1 5\n123^3@", "second-mark segment 3");
  expect_fault("snake", "1 4\n12^4@", "segment-missing 3 4");
  expect_fault("snake", "2 3\n@12\n^3..", "segment-apart 3 2");
  expect_fault("snake", "1 3\n1^2@", "snake-too-short 2 3");
}

TEST(Reader, KeepsTheCasesBeforeAFaultAndTheBoardAtFault) {
  const Reading reading = read("snake", "1 4 123@\n1 4 123.\n1 4 123@");
  EXPECT_EQ(reading.cases.size(), 1U);
  ASSERT_NE(reading.case_or_draft(1), nullptr);
  EXPECT_EQ(reading.case_or_draft(1)->board.marks, "123.");
  EXPECT_EQ(reading.case_or_draft(2), nullptr);
  EXPECT_FALSE(read("snake", "1 4 12").draft);
}

TEST(Reader, StopsAtTheMostCases) {
  std::string text;
  for (std::size_t count = 0; count < most_cases; ++count) text += "1 1 1 E\n";
  EXPECT_FALSE(read("warehouse", text).fault);
  EXPECT_EQ(read("warehouse", text + "1 1 1 E").fault.value_or(Fault{}).cause,
            message("too-many-cases", 10'000));
}

TEST(Reader, HoldsAFileToItsCountOfCases) {
  EXPECT_EQ(read("ybt-1256", "1\n2 2\nS.\n.E\n\n1\n2 2\nSE\n..\n").cases.size(), 2U);
  expect_fault("ybt-1256", "^2\n2 2\nS.\n.E\n", "cases-too-few 2 1");
  expect_fault("ybt-1256", "1\n2 2\nS.\n.E\n^2 2\nSE\n..\n", "cases-too-many 1");
  expect_fault("poj-1915", "1\n8\n0 0\n7 0\n^8\n0 0\n1 1\n", "cases-too-many 1");
  expect_fault("ybt-1256", "^11\n2 2\nS.\n.E\n", "number-too-large T 11 10");
}

TEST(Reader, TakesOneCaseWithoutItsCount) {
  EXPECT_EQ(read("poj-1915", "8\n0 0\n7 0\n").cases.at(0).board,
            read("poj-1915", "1 8 0 0 7 0").cases.at(0).board);
}

TEST(Reader, PointsIntoLevelsAndLists) {
  expect_fault("poj-2251", "2 1 2\nSE\n\n.^S\n", "second-mark start");
  expect_fault("leetcode-1091", "grid = [[0,^2],[0,0]]", "unknown-mark 2");
  expect_fault("leetcode-1091", "^grid = [[0,1]]", "not-square 1 2");
  expect_fault("leetcode-1926", R"(maze = [[".","+"]], entrance = ^[0,1])", "pinned-on-wall start");
  expect_fault("leetcode-1926", R"(maze = [[".","+"]], entrance = [^1,0])",
               "number-too-large row 1 0");
  expect_fault("leetcode-1926", R"(^maze = [[".","+"]])", "missing-value entrance");
  expect_fault("atcoder-abc007c", "3 3\n2 2\n^1 1\n###\n#.#\n###\n", "pinned-on-wall goal");
  expect_fault("acwing-1076", "^0\n", "no-cells");
}

}  // namespace
}  // namespace statewave
