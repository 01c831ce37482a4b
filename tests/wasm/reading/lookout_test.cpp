// Finding cases in text that is not meant as input.
#include "reading/lookout.hpp"

#include <gtest/gtest.h>

#include <ranges>
#include <string>

#include "puzzles/registry.hpp"
#include "text/symbol_set.hpp"

namespace statewave {
namespace {

// The text with <a case that stands apart>, (one that does not) and ?what only begins like one?.
std::string marked(std::string text, const std::vector<Sighting>& sightings) {
  for (const Sighting& each : std::views::reverse(sightings)) {
    const std::string_view whole = each.stands_apart ? "<>" : "()";
    const std::string_view marks = each.is_whole ? whole : "??";
    text.insert(each.span.end, 1, marks[1]).insert(each.span.begin, 1, marks[0]);
  }
  return text;
}

void expect_sightings(std::string_view id, const std::string& expected) {
  std::string text = expected;
  std::erase_if(text, [](char symbol) { return SymbolSet("<>()?").has(symbol); });
  const Problem* problem = find_problem(id);
  EXPECT_EQ(marked(text, problem != nullptr ? look_for(*problem, text) : look_for_any(text)),
            expected);
}

TEST(Lookout, FindsCasesAmongAnswersAndWords) {
  expect_sightings("snake", "1\n<1 5\n@.123>\n2\nand this: <1 4 @123>\n");
  expect_sightings("eight", "ull\n<X 1 3\n4 2 5\n7 8 6>\nrdrd\n<[1,2,3,4,0,6,7,5,8]>");
  expect_sightings("holedox", "Case 1: 9\n<3 3 2\n2 2\n2 3\n0>\n0 0 0\n");
}

TEST(Lookout, TellsWhatDoesNotStandApart) {
  expect_sightings("snake", "try (1 4 @123)\n(1 4 @123) is short\n(1\n4\n@123)\n");
}

TEST(Lookout, TakesABoardThatIsBeingDrawnWhereThePuzzleIsKnown) {
  expect_sightings("snake", "7\n<1 4\n.123>\n");
  expect_sightings("", "7\n?1 4?\n.123\n");
}

TEST(Lookout, DoubtsWhatOnlyBeginsLikeACase) {
  expect_sightings("snake", "?1 5?\n@.12\n\n?2 1 1?\n2E\n..\n");
  expect_sightings("snake", "?2 2\n2 3?\n3 3\n");
  expect_sightings("snake", "so:?1 5?\n@.12\n\n'?1 4?\n@123'");
  expect_sightings("eight", "r\n?123456x7?\n1998\n");
  expect_sightings("snake", "?1 5 . then: 1 4 .?\n");
  expect_sightings("snake", "# ?1 5?\n# @.123\n");
  expect_sightings("holedox", "?3 3 2\n2 2\n9 9?\n0\n");
}

TEST(Lookout, SeesNothingInAnswers) {
  for (const char* text :
       {"1 2 3 4", "4 6 -1\nAnswer\n", "-1 4\n5\n", "123\n456\n788\n", "YES\n9\nLDR\n"}) {
    expect_sightings("snake", text);
  }
}

TEST(Lookout, TakesThePuzzleThatCoversMost) {
  expect_sightings("", "<2 1 1\n2E\n..>\n");
  expect_sightings("", "<23415x768>\n");
}

TEST(Lookout, SaysWhereItGaveUp) {
  std::string text = "words";
  while (text.size() < 100'000) text += " 99";
  const std::vector<Sighting> sightings = look_for(*find_problem("snake"), text);
  ASSERT_EQ(sightings.size(), 1U);
  EXPECT_FALSE(sightings[0].is_whole);
  EXPECT_EQ(sightings[0].span.end, text.size());
}

}  // namespace
}  // namespace statewave
