// What the generator promises, for every puzzle.
#include <cctype>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "edit/whole_board.hpp"
#include "engine/conformance.hpp"
#include "generate/made.hpp"
#include "mistakes/known_mistakes.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

// The command's tests hold WebAssembly to the same files.
TEST_P(Conformance, ASeedGivesTheSameCasesAsInWebAssembly) {
  const std::filesystem::path folder = "generate/golden";
  std::ostringstream golden;
  golden << std::ifstream(folder / (std::string(problem().judge.id) + ".in")).rdbuf();
  const Judge& judge = problem().judge;
  std::string text = judge.is_counted ? "4\n" : "";
  for (std::uint32_t number = 0; number < 4; ++number) {
    if (number > 0) text += judge.separator;
    text += problem().write(made(problem(), {7, number, Flavour::mixed, 8})->given());
  }
  if (!judge.terminator.empty()) {
    text += std::string(judge.separator) + std::string(judge.terminator) + '\n';
  }
  EXPECT_EQ(text, golden.str());
}

TEST_P(Conformance, GeneratedCasesReadBackAndKeepToTheirLimits) {
  for (std::uint32_t number = 0; number < 10; ++number) {
    const auto puzzle = made(problem(), {1, number, Flavour::mixed, 6, 500, {}, 20'000});
    ASSERT_NE(puzzle, nullptr);
    const Board& board = puzzle->given();
    const Reading reading = read_as(problem(), problem().write(board));
    ASSERT_EQ(reading.cases.size(), 1U);
    EXPECT_EQ(reading.cases[0].board, board);
    EXPECT_LE(std::max(board.level_grid().rows, board.level_grid().cols), 6);
    EXPECT_TRUE(!puzzle->starts_on_goal() || problem().judge.may_start_on_goal);
    EXPECT_FALSE(lacks_border(problem(), board));
    EXPECT_FALSE(problem().is_unusual(board));
    EXPECT_TRUE(route_of(*puzzle) || problem().judge.promise == Promise::none);
    Budget budget;
    const auto search = puzzle->search({}, budget);
    search->finish();
    EXPECT_LE(search->states_reached(), 500U);
  }
}

TEST_P(Conformance, SolvableAndImpossibleCasesAreSo) {
  const auto solvable = made(problem(), {2, 0, Flavour::solvable, 6, 5000});
  const bool has_goal = problem().judge.has_goal();
  EXPECT_EQ(solvable->answer({1, route_of(*solvable)}) != solvable->answer({}), has_goal);
  const auto impossible = made(problem(), {2, 0, Flavour::impossible, 6});
  const bool is_table = problem().judge.output == Output::table;
  ASSERT_EQ(impossible != nullptr, !is_table && problem().judge.promise == Promise::none);
  EXPECT_FALSE(impossible && route_of(*impossible));
}

TEST(Generator, LeavesAnOrangeFreshOnlyInAnImpossibleCase) {
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    const Problem& oranges = *find_problem("leetcode-994");
    EXPECT_EQ(made(oranges, {seed, 0, Flavour::impossible, 6})->answer({}), "-1");
    EXPECT_NE(made(oranges, {seed, 0, Flavour::solvable, 6})->answer({}), "-1");
  }
}

TEST_P(Conformance, EverySlipCanBeExposed) {
  for (const Slip& slip : problem().slips) {
    const Mistake mistake{MistakeKind::slip, std::string(slip.name)};
    // That fence stands at the edge of the largest field, so only the largest cases meet it.
    const auto puzzle =
        slip.name == "fenced-in"
            ? made(problem(), {3, 0, Flavour::heavy, problem().judge.sides.most, UINT32_MAX, {}, 1})
            : made(problem(), {3, 0, Flavour::exposing, 6, 2000, mistake, 20'000'000});
    ASSERT_NE(puzzle, nullptr) << slip.name;
    const auto mistaken = with_mistake(*puzzle, mistake);
    EXPECT_NE(mistaken->answer({1, route_of(*mistaken)}), puzzle->answer({1, route_of(*puzzle)}));
  }
}

TEST(Generator, MakesUnusualBoardsOnRequest) {
  const Recipe recipe{.seed = 1, .side = 5, .is_unusual = true};
  EXPECT_TRUE(std::isdigit(made(*find_problem("holedox"), recipe)->board().marks.front()));
  const Board board = made(*find_problem("bloxorz"), recipe)->board();
  EXPECT_TRUE(lacks_border(*find_problem("bloxorz"), board));
}

TEST(Generator, GivesUpWhereTheSizeHasNoCase) {
  EXPECT_EQ(made(*find_problem("snake"), {.side = 1}), nullptr);
  EXPECT_EQ(made(*find_problem("warehouse"), {.flavour = Flavour::heavy, .side = 1}), nullptr);
}

TEST(Generator, ClimbsToAHeavyCaseAndStopsShortOfTheMostStates) {
  const auto puzzle = made(*find_problem("warehouse"), {1, 0, Flavour::heavy, 8, 20'000});
  Budget budget;
  const std::uint64_t states = try_out(*puzzle, UINT32_MAX, budget).states;
  EXPECT_GE(states, 18'000U);
  EXPECT_LE(states, 20'000U);
}

TEST(Generator, GivesTheSameCaseInSlicesOfAnySize) {
  const Problem& problem = *find_problem("escape");
  const Recipe recipe{5, 0, Flavour::solvable, 8};
  Budget budget;
  Generator generator(problem, recipe, budget);
  while (!generator.is_done()) generator.advance(0);
  EXPECT_EQ(generator.best()->board, made(problem, recipe)->board());
}

TEST(Random, IsSplitMix64) {
  // The first output for seed 0 is 0xE220A8397B1DCDAF.
  EXPECT_EQ(Random(0).below(1 << 28), 0xB1DCDAF);
}

}  // namespace
}  // namespace statewave
