#include "mistakes/difference.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "mistakes/known_mistakes.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

Mistake slip(const char* name) { return {MistakeKind::slip, name}; }

std::string place_of(const StateView& state) {
  return std::to_string(state.cell.row) + ',' + std::to_string(state.cell.col) + '@' +
         std::to_string(state.layer);
}

// The first difference within six layers or, if `is_costly`, the one that costs the answer.
std::optional<Difference> compare(std::string_view id, const std::string& text,
                                  const Mistake& mistake, bool is_costly) {
  const Problem& problem = *find_problem(id);
  const auto puzzle = std::make_shared<Puzzle>(problem, read_as(problem, text).cases.at(0).board);
  const auto mistaken = with_mistake(*puzzle, mistake);
  Budget budget;
  const auto right = puzzle->search({}, budget);
  const auto wrong = mistaken->search({}, budget);
  if (is_costly) {
    right->finish();
    wrong->finish();
    return costly_difference({*puzzle, *right}, {*mistaken, *wrong});
  }
  constexpr int last = 6;
  for (int layer = 0; layer < last; ++layer) {
    right->step();
    wrong->step();
  }
  return first_difference({*puzzle, *right}, {*mistaken, *wrong}, 0, last);
}

// Fails unless the searches differ for that cause. Gives the move and its states, each as
// row,column@layer.
std::string story_of(const std::optional<Difference>& found, std::optional<Cause> cause) {
  EXPECT_EQ(found ? std::optional(found->cause) : std::nullopt, cause);
  if (!found) return "";
  std::string story = place_of(found->from);
  if (found->way) story += found->way->letter;
  if (found->right) story += " right " + place_of(*found->right);
  if (found->wrong) story += " wrong " + place_of(*found->wrong);
  if (found->refusal) story += ' ' + std::string(found->refusal->code);
  return story;
}

std::string difference(std::string_view id, const std::string& text, const Mistake& mistake,
                       std::optional<Cause> cause) {
  return story_of(compare(id, text, mistake, false), cause);
}

std::string costly(std::string_view id, const std::string& text, const Mistake& mistake,
                   std::optional<Cause> cause) {
  return story_of(compare(id, text, mistake, true), cause);
}

Mistake no_keys() { return {.kind = MistakeKind::short_key, .omissions = {{"keys"}}}; }

TEST(FirstDifference, NamesAMoveWronglyRefused) {
  EXPECT_EQ(difference("snake", "2 3\n14@\n23#\n", slip("tail-blocks"), Cause::refused),
            "0,0@0R right 0,1@1 head-hits-segment");
}

TEST(FirstDifference, NamesAMoveWronglyAllowed) {
  EXPECT_EQ(
      difference("warehouse", "3 1 1\n2.E\n...\n...\n", slip("falls-on-exit"), Cause::allowed),
      "0,0@0R wrong 0,1@1 crate-hits-exit");
}

TEST(FirstDifference, NamesAMoveThatLeadsToTheWrongState) {
  EXPECT_EQ(difference("escape", "2 4 9\n@aa^\n****\n", slip("key-toggled"), Cause::altered),
            "0,1@1R right 0,2@2 wrong 0,2@2");
}

TEST(FirstDifference, ShowsADroppedStateBesideTheOneItWasTakenFor) {
  EXPECT_EQ(difference("escape", "2 4 9\na@A^\n****\n", no_keys(), Cause::dropped),
            "0,0@1R right 0,1@2 wrong 0,1@0");
}

TEST(FirstDifference, ShowsAStateThatIsPushedAgain) {
  EXPECT_EQ(difference("labyrinth", "1 4\nA..B\n", {MistakeKind::no_visited}, Cause::repeated),
            "0,1@1L right 0,0@0 wrong 0,0@2");
  EXPECT_EQ(
      difference("labyrinth", "2 3\nA.#\n..B\n", {MistakeKind::late_marking}, Cause::repeated),
      "0,1@1D right 1,1@2 wrong 1,1@2");
}

TEST(FirstDifference, ShowsAStateTakenForTheGoal) {
  EXPECT_EQ(difference("bloxorz", "3 5\n#####\n#XO.#\n#####\n", slip("any-pose-wins"), Cause::goal),
            "1,2@1");
}

TEST(FirstDifference, IsNothingWhereTheMistakeDoesNothing) {
  EXPECT_EQ(difference("snake", "1 5\n@.123\n", slip("tail-blocks"), std::nullopt), "");
}

TEST(CostlyDifference, DropsAStateThatHoldsAKeyOnFourKeys) {
  const std::string four_keys =
      "9 13 100\n"
      "b..*..a..*..c\n"
      "...A.....B...\n"
      "...*.....*...\n"
      "****.....****\n"
      "......@......\n"
      "*C**.***.**D*\n"
      "...*.....*...\n"
      "...*.....*...\n"
      "d..*.....*..^\n";
  const auto holds_a_key = [](const StateView& state) {
    return std::ranges::any_of(state.pieces,
                               [](const Piece& piece) { return piece.mark.ends_with('+'); });
  };
  const auto found = compare("escape", four_keys, no_keys(), true);
  if (!found || !found->right || !found->wrong) FAIL() << "no pair of states";
  EXPECT_EQ(found->cause, Cause::dropped);
  EXPECT_TRUE(holds_a_key(*found->right));
  EXPECT_FALSE(holds_a_key(*found->wrong));
  EXPECT_EQ(found->right->cell, found->wrong->cell);
}

TEST(CostlyDifference, NamesTheFirstIllegalMoveOfTheMistakenRoute) {
  const std::string two_doors = "2 5 9\nB@.A^\n*****\n";
  EXPECT_EQ(difference("escape", two_doors, slip("doors-ignored"), Cause::allowed),
            "0,1@0L wrong 0,0@1 door-locked");
  EXPECT_EQ(costly("escape", two_doors, slip("doors-ignored"), Cause::allowed),
            "0,2@1R wrong 0,3@2 door-locked");
}

TEST(CostlyDifference, NamesAMoveOfTheRightRouteThatIsRefused) {
  EXPECT_EQ(costly("escape", "2 4 9\na@A^\n****\n", slip("start-blocks"), Cause::refused),
            "0,0@1R right 0,1@2 taken-for-wall");
}

TEST(CostlyDifference, ShowsAStateTakenForTheGoal) {
  EXPECT_EQ(costly("bloxorz", "3 5\n#####\n#XO.#\n#####\n", slip("any-pose-wins"), Cause::goal),
            "1,2@1");
}

TEST(CostlyDifference, IsNothingWhereBothRoutesAreAsGood) {
  EXPECT_EQ(costly("escape", "2 4 9\na@.^\n****\n", no_keys(), std::nullopt), "");
  EXPECT_EQ(costly("escape", "2 4 9\na@*^\n****\n", no_keys(), std::nullopt), "");
}

}  // namespace
}  // namespace statewave
