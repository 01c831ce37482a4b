#include "inspect/method_turn.hpp"

#include "engine/conformance.hpp"
#include "engine/strategies.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

using Lines = std::vector<std::string>;

Puzzle labyrinth(const std::string& text) {
  const Problem& problem = *find_problem("labyrinth");
  return {problem, read_as(problem, text).cases.at(0).board};
}

// As position@dist, then +estimate, or g for a state reached from the goal.
std::string told(const Entrant& entrant) {
  return std::to_string(entrant.position) + '@' + std::to_string(entrant.state.layer) +
         (entrant.estimate ? '+' + std::to_string(*entrant.estimate) : "") +
         (entrant.is_from_goal ? "g" : "");
}

// For each turn: the state taken, the moves tried with where they lead, * where that is new, and
// the states that wait.
Lines turns_of(Strategy strategy, const std::string& text) {
  const Puzzle puzzle = labyrinth(text);
  Budget budget;
  const auto search = puzzle.search({.strategy = strategy}, budget);
  Lines lines;
  while (search->status() == Status::running) {
    search->advance(1);
    const MethodTurn turn = last_turn_of(puzzle, *search, 9).value_or(MethodTurn());
    std::string line = told(turn.taken) + ':';
    for (const MoveView& move : turn.moves) {
      line += {' ', move.way.letter};
      if (move.next) line += std::to_string(move.position) + (move.is_new ? "*" : "");
    }
    line += " |";
    for (const Entrant& each : turn.front) line += ' ' + told(each);
    lines.push_back(line);
  }
  return lines;
}

TEST(MethodTurn, OfAStarTakesTheLeastTotal) {
  EXPECT_EQ(turns_of(Strategy::a_star, "1 4\nB.A.\n"),
            (Lines{"0@0+2: U R1* D L2* | 2@1+1 1@1+3", "2@1+1: U R0 D L3* | 3@2+0 1@1+3",
                   "3@2+0: | 1@1+3"}));
}

TEST(MethodTurn, OfDepthFirstGoesOnFromTheMoveThatItHadGotTo) {
  EXPECT_EQ(turns_of(Strategy::depth_first, "1 3\nBA.\n"),
            (Lines{"0@0: U R1* | 1@1 0@0", "1@1: U R D L0 | 0@0", "0@0: D L2* | 2@1 0@0",
                   "2@1: | 2@1 0@0"}));
}

TEST(MethodTurn, OfDepthFirstLeavesAnEmptyStackWhereThereIsNoWay) {
  EXPECT_EQ(turns_of(Strategy::depth_first, "1 3\nA#B\n"), Lines{"0@0: U R D L |"});
}

TEST(MethodTurn, OfBothEndsTakesTheSmallerSideAndStopsAtTheMeeting) {
  EXPECT_EQ(turns_of(Strategy::both_ends, "1 5\n.A..B\n"),
            (Lines{"0@0: U R2* D L3* | 1@0g 2@1 3@1", "1@0g: U R D L4* | 4@1g 2@1 3@1",
                   "4@1g: U R1 D L2 | 2@1 3@1"}));
}

TEST(MethodTurn, CountsAllThatWaitButShowsOnlyTheFirst) {
  const Puzzle puzzle = labyrinth("3 4\n....\n.A.B\n....\n");
  Budget budget;
  const auto search = puzzle.search({.strategy = Strategy::a_star}, budget);
  search->advance(1);
  const MethodTurn turn = last_turn_of(puzzle, *search, 1).value_or(MethodTurn());
  EXPECT_EQ(turn.waiting, 4U);
  ASSERT_EQ(turn.front.size(), 1U);
  EXPECT_EQ(turn.front[0].state.cell, (Cell{1, 2}));
}

TEST(MethodTurn, IsNothingBeforeTheFirstTurnOrForBreadthFirst) {
  const Puzzle puzzle = labyrinth("1 4\nA..B\n");
  Budget budget;
  EXPECT_FALSE(last_turn_of(puzzle, *puzzle.search({.strategy = Strategy::a_star}, budget), 9));
  const auto queue = puzzle.search({}, budget);
  queue->step();
  EXPECT_FALSE(last_turn_of(puzzle, *queue, 9));
}

void expect_turns_add_up(const Puzzle& puzzle, Strategy strategy) {
  Budget budget;
  const auto search = puzzle.search({.strategy = strategy}, budget);
  std::optional<std::uint32_t> next;
  for (std::uint32_t number = 1; number <= 30 && search->status() == Status::running; ++number) {
    const std::uint32_t pushed_before = search->tree()->pushed();
    search->advance(1);
    const MethodTurn turn = last_turn_of(puzzle, *search, 1).value_or(MethodTurn());
    ASSERT_EQ(turn.number, number);
    ASSERT_EQ(turn.pushed_before, pushed_before);
    ASSERT_EQ(turn.taken.position, next.value_or(turn.taken.position));
    for (const MoveView& move : turn.moves) {
      ASSERT_TRUE(!move.is_new || (move.next && move.next->layer == turn.taken.state.layer + 1));
    }
    if (search->status() == Status::running) next = turn.front.at(0).position;
  }
}

TEST_P(Conformance, EachTurnOfAMethodTakesTheStateThatWaitedFirst) {
  for_each_case(10, [](Specimen& specimen) {
    for (const Strategy each : {Strategy::both_ends, Strategy::a_star, Strategy::depth_first}) {
      if (offers(specimen.puzzle(), each)) expect_turns_add_up(specimen.puzzle(), each);
    }
  });
}

}  // namespace
}  // namespace statewave
