// A space with all that no puzzle has yet: no board, moves that differ in cost, and three fields.
#include <gtest/gtest.h>

#include <array>

#include "engine/methods.hpp"
#include "engine/puzzle.hpp"
#include "mistakes/known_mistakes.hpp"

namespace statewave {
namespace {

// Three dials from 0 to 3. Turning dial n costs n + 1, and the goal is any sum of 8.
class Dials {
 public:
  using State = std::array<std::uint64_t, 3>;

  static constexpr std::array table{Way{'A', "first"}, Way{'B', "second"}, Way{'C', "third"}};
  static Ways ways() { return table; }
  static std::vector<State> starts() { return {{0, 0, 0}, {3, 0, 2}}; }
  static bool is_goal(const State& dials) { return dials[0] + dials[1] + dials[2] == 8; }

  static Move<State> move(State dials, int number) {
    if (++dials[number] > 3) return Refusal{"at-its-end"};
    return {dials, number + 1};
  }

  static std::vector<Field> fields() { return {{"a", 1, 2}, {"b", 1, 2}, {"c", 1, 2}}; }
  static Configuration pack(const State& dials) {
    return {dials[0] | dials[1] << 2 | dials[2] << 4};
  }
  static State unpack(Cell /*none*/, const Configuration& bits) {
    return {bits[0] & 3, bits[0] >> 2 & 3, bits[0] >> 4};
  }
};

constexpr PuzzleKind kind{"dials", {}, {}};
constexpr Problem problem{
    .kind = kind,
    .make = [](const Problem& /*problem*/, const Board& /*board*/) { return space_of(Dials()); }};

std::unique_ptr<Search> finished(const Puzzle& puzzle, Budget& budget) {
  auto search = puzzle.search({}, budget);
  search->finish();
  return search;
}

TEST(Space, ARouteHasItsStartItsMovesAndTheirCost) {
  const Puzzle puzzle(problem, {});
  Budget budget;
  const auto search = finished(puzzle, budget);
  const Route route = search->route().value_or(Route());
  EXPECT_EQ(puzzle.write(route), "1:BBB");
  EXPECT_EQ(puzzle.read("1:BBB"), route);
  EXPECT_EQ(puzzle.cost_of(route), 6);
  EXPECT_EQ(puzzle.cost_of(puzzle.read("1:CCB")), 3);
  EXPECT_TRUE(puzzle.follow(puzzle.read("2:A")).empty());
  EXPECT_EQ(search->take_layers().sizes, (std::vector<std::uint32_t>{2, 5, 8, 12}));
}

TEST(Space, FieldsThatShareAWordAreToldApart) {
  const Puzzle puzzle(problem, {});
  EXPECT_EQ(puzzle.layout().write(puzzle.starts().back()), "0-3-0-2");
  EXPECT_EQ(puzzle.layout().read("0-3-0-2"), puzzle.starts().back());
  Budget budget;
  const auto without_b =
      with_mistake(puzzle, {.kind = MistakeKind::short_key, .omissions = {{"b"}}});
  EXPECT_EQ(finished(*without_b, budget)->states_reached(), 16U);
}

}  // namespace
}  // namespace statewave
