#include "generate/shrinker.hpp"

#include <functional>

#include "engine/conformance.hpp"
#include "generate/made.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

int cells_of(const Board& board) { return board.levels.count * board.level_grid().size(); }

// A board that is not valid throws, and fails the test.
Board shrunk(const Puzzle& puzzle, const std::function<bool(const Puzzle&)>& still_fails) {
  Budget budget;
  Shrinker shrinker(puzzle, budget);
  Board smallest = puzzle.given();
  while (const Board* offered = shrinker.next()) {
    EXPECT_LE(cells_of(*offered), cells_of(smallest));
    if (!still_fails(*std::make_shared<Puzzle>(puzzle.problem(), *offered))) continue;
    smallest = *offered;
    shrinker.accept();
  }
  return smallest;
}

std::shared_ptr<Puzzle> read_case(std::string_view id, const std::string& text) {
  const Problem& problem = *find_problem(id);
  return std::make_shared<Puzzle>(problem, read_as(problem, text).cases.at(0).board);
}

TEST_P(Conformance, ShrinkingWhatAlwaysFailsEndsOnATinyBoard) {
  for (std::uint32_t number = 0; number < 3; ++number) {
    const auto puzzle = made(problem(), {4, number, Flavour::solvable, 12, 5000});
    const Board board = shrunk(*puzzle, [](const Puzzle&) { return true; });
    const int least = problem().judge.sides.least;
    EXPECT_TRUE(board != puzzle->given() || problem().judge.promise == Promise::one_way);
    EXPECT_LE(board.values.size() + board.words.size(), 8U) << problem().write(board);
    EXPECT_LE(cells_of(board), std::max(16, least * least)) << problem().write(board);
  }
}

TEST(Shrinker, KeepsOnlyTheWallsThatTheFailureNeeds) {
  const auto puzzle = read_case("labyrinth", "4 6\nA.#.#.\n..#...\n#.#.#.\n..#..B\n");
  const Board board = shrunk(*puzzle, [](const Puzzle& each) { return !route_of(each); });
  EXPECT_EQ(board.marks, "A#B");
}

TEST(Shrinker, KeepsAStepLimitAsTightAsItWas) {
  const auto puzzle = read_case("escape", "3 6 7\n@.....\n......\n.....^\n");
  const Board board = shrunk(*puzzle, [](const Puzzle& each) {
    return route_of(each).value_or(Route()).steps() == each.board().numbers.at("t");
  });
  EXPECT_EQ(board.grid, (Grid{2, 2}));
}

}  // namespace
}  // namespace statewave
