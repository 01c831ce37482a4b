// What the generator promises, for every puzzle.
#include <cctype>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "edit/whole_board.hpp"
#include "engine/conformance.hpp"
#include "engine/registry.hpp"
#include "generate/made.hpp"
#include "generate/oddity.hpp"
#include "text/reader.hpp"

namespace statewave {
namespace {

// The command's tests hold WebAssembly to the same files.
TEST_P(Conformance, ASeedGivesTheSameCasesAsInWebAssembly) {
  const std::filesystem::path folder = "generate/golden";
  std::ostringstream golden;
  golden << std::ifstream(folder / (std::string(kind().judge.id) + ".in")).rdbuf();
  const Judge& judge = kind().judge;
  std::string text;
  for (std::uint32_t number = 0; number < 4; ++number) {
    if (number > 0) text += judge.separator;
    text += kind().write(made(kind(), {7, number, Flavour::mixed, 8})->board());
  }
  if (!judge.terminator.empty()) {
    text += std::string(judge.separator) + std::string(judge.terminator) + '\n';
  }
  EXPECT_EQ(text, golden.str());
}

TEST_P(Conformance, GeneratedCasesReadBackAndKeepToTheirLimits) {
  for (std::uint32_t number = 0; number < 10; ++number) {
    const auto puzzle = made(kind(), {1, number, Flavour::mixed, 6, 500, {}, 20'000});
    ASSERT_NE(puzzle, nullptr);
    const Board& board = puzzle->board();
    const Reading reading = read_as(kind(), kind().write(board));
    ASSERT_EQ(reading.cases.size(), 1U);
    EXPECT_EQ(reading.cases[0].board, board);
    EXPECT_LE(std::max(board.grid.rows, board.grid.cols), 6);
    EXPECT_FALSE(puzzle->is_goal(puzzle->start()));
    EXPECT_FALSE(is_unusual(board, kind()));
    Budget budget;
    const auto search = puzzle->search({}, budget);
    search->finish();
    EXPECT_LE(search->states_reached(), 500U);
  }
}

TEST_P(Conformance, SolvableAndImpossibleCasesAreSo) {
  const auto solvable = made(kind(), {2, 0, Flavour::solvable, 6, 5000});
  EXPECT_NE(solvable->answer({1, route_of(*solvable)}), solvable->answer({}));
  EXPECT_EQ(route_of(*made(kind(), {2, 0, Flavour::impossible, 6})), std::nullopt);
}

TEST_P(Conformance, EverySlipCanBeExposed) {
  for (const Slip slip : kind().slips) {
    const Mistake mistake{MistakeKind::slip, std::string(slip)};
    const auto puzzle = made(kind(), {3, 0, Flavour::exposing, 6, 2000, mistake, 20'000'000});
    ASSERT_NE(puzzle, nullptr) << slip;
    const auto mistaken = puzzle->with(mistake);
    EXPECT_NE(mistaken->answer({1, route_of(*mistaken)}), puzzle->answer({1, route_of(*puzzle)}));
  }
}

TEST(Generator, MakesUnusualBoardsOnRequest) {
  const Recipe recipe{.seed = 1, .side = 5, .is_unusual = true};
  EXPECT_TRUE(std::isdigit(made(*find_kind("holedox"), recipe)->board().marks.front()));
  const Board board = made(*find_kind("bloxorz"), recipe)->board();
  Board bordered = board;
  draw_border(bordered, find_kind("bloxorz")->judge);
  EXPECT_NE(bordered, board);
}

TEST(Generator, GivesUpWhereTheSizeHasNoCase) {
  EXPECT_EQ(made(*find_kind("snake"), {.side = 1}), nullptr);
  EXPECT_EQ(made(*find_kind("warehouse"), {.flavour = Flavour::heavy, .side = 1}), nullptr);
}

TEST(Generator, ClimbsToAHeavyCaseAndStopsShortOfTheMostStates) {
  const auto puzzle = made(*find_kind("warehouse"), {1, 0, Flavour::heavy, 8, 20'000});
  Budget budget;
  const std::uint64_t states = try_out(*puzzle, UINT32_MAX, budget).states;
  EXPECT_GE(states, 18'000U);
  EXPECT_LE(states, 20'000U);
}

TEST(Generator, GivesTheSameCaseInSlicesOfAnySize) {
  const PuzzleKind& kind = *find_kind("escape");
  const Recipe recipe{5, 0, Flavour::solvable, 8};
  Budget budget;
  Generator generator(kind, recipe, budget);
  while (!generator.is_done()) generator.advance(0);
  EXPECT_EQ(generator.best()->board, made(kind, recipe)->board());
}

TEST(Random, IsSplitMix64) {
  // The first output for seed 0 is 0xE220A8397B1DCDAF.
  EXPECT_EQ(Random(0).below(1 << 28), 0xB1DCDAF);
}

}  // namespace
}  // namespace statewave
