#include "generate/shrinker.hpp"

#include <functional>

#include "engine/conformance.hpp"
#include "engine/registry.hpp"
#include "generate/made.hpp"
#include "text/reader.hpp"

namespace statewave {
namespace {

// A board that is not valid throws, and fails the test.
Board shrunk(const Puzzle& puzzle, const std::function<bool(const Puzzle&)>& still_fails) {
  Budget budget;
  Shrinker shrinker(puzzle, budget);
  Board smallest = puzzle.board();
  while (const Board* offered = shrinker.next()) {
    EXPECT_LE(offered->grid.size(), smallest.grid.size());
    if (!still_fails(*puzzle.kind().make(*offered))) continue;
    smallest = *offered;
    shrinker.accept();
  }
  return smallest;
}

std::shared_ptr<Puzzle> read_case(std::string_view id, const std::string& text) {
  const PuzzleKind& kind = *find_kind(id);
  return kind.make(read_as(kind, text).cases.at(0).board);
}

TEST_P(Conformance, ShrinkingWhatAlwaysFailsEndsOnATinyBoard) {
  for (std::uint32_t number = 0; number < 3; ++number) {
    const auto puzzle = made(kind(), {4, number, Flavour::solvable, 12, 5000});
    const Board board = shrunk(*puzzle, [](const Puzzle&) { return true; });
    EXPECT_NE(board, puzzle->board());
    EXPECT_LE(board.grid.size(), 16) << kind().write(board);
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
    return std::ssize(route_of(each).value_or("")) == each.board().numbers.at("t");
  });
  EXPECT_EQ(board.grid, (Grid{2, 2}));
}

}  // namespace
}  // namespace statewave
