// A judge counts rows and columns as its input and its statement do.
#include <gtest/gtest.h>

#include <string>

#include "engine/puzzle.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

TEST(FirstIndex, IsThatOfTheStartInTheInput) {
  // Each gives the start as row 2 and column 2.
  for (const auto& [id, text] : {
           std::pair{"poj-1915", "1\n4\n2 2\n0 0\n"},
           {"leetcode-1926",
            R"(maze = [[".",".","."],[".",".","."],[".",".","."]], entrance = [2,2])"},
           {"luogu-p1443", "3 3 2 2\n"},
           {"atcoder-abc007c", "3 4\n2 2\n2 3\n####\n#..#\n####\n"},
           {"holedox", "3 3 2\n2 2\n2 3\n0\n"},
           {"warehouse", "3 2 2\n...\n.2.\n..E\n"},
       }) {
    SCOPED_TRACE(id);
    const Problem& problem = *find_problem(id);
    const Puzzle puzzle(problem, read_as(problem, text).cases.at(0).board);
    const int place = 2 - problem.judge.first_index;
    EXPECT_EQ(puzzle.cell_of(puzzle.starts().front()), (Cell{place, place}));
  }
}

TEST(FirstIndex, IsZeroWhereTheStatementCallsTheCornerZeroZero) {
  for (const char* id : {"poj-3984", "acwing-1076", "leetcode-1091"}) {
    EXPECT_EQ(find_problem(id)->judge.first_index, 0) << id;
  }
}

}  // namespace
}  // namespace statewave
