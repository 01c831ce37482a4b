#include "inspect/nodes.hpp"

#include <numeric>

#include "engine/conformance.hpp"
#include "mistakes/known_mistakes.hpp"
#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

using Numbers = std::vector<std::uint32_t>;

constexpr SearchPlan survey{.strategy = Strategy::survey};
constexpr SearchPlan plain{.plain = true};

Stretch all_of(const Search& search) { return {search, 0, UINT32_MAX}; }

class TreeNodes : public testing::Test {
 protected:
  void read(std::string_view id, const std::string& text) {
    const Problem& problem = *find_problem(id);
    puzzle_ = std::make_shared<Puzzle>(problem, read_as(problem, text).cases.at(0).board);
  }

  // Its states in order, as a column and the keys held: 1, 2, 0a, 1a, 2a, 3a, 4a.
  void read_corridor() { read("escape", "2 5 9\na@.A^\n*****\n"); }

  const Puzzle& puzzle() const { return *puzzle_; }
  Budget& budget() { return budget_; }

  std::unique_ptr<Search> finished(const SearchPlan& plan) {
    auto search = puzzle_->search(plan, budget_);
    search->finish();
    return search;
  }

  std::optional<Numbers> groups_by(const std::string& field) {
    return Groups(field, budget_).of(*puzzle_, all_of(*finished(survey)));
  }

 private:
  Budget budget_;
  std::shared_ptr<Puzzle> puzzle_;
};

TEST_F(TreeNodes, GiveEachStatesParentMoveAndCell) {
  read_corridor();
  for (const SearchPlan& plan : {plain, survey}) {
    const Nodes nodes = nodes_in(all_of(*finished(plan)));
    EXPECT_EQ(nodes.parents, (Numbers{0, 0, 0, 2, 3, 4, 5}));
    EXPECT_EQ(nodes.moves, (Numbers{0, 1, 3, 1, 1, 1, 1}));
    EXPECT_EQ(nodes.cells, (Numbers{1, 2, 0, 1, 2, 3, 4}));
    EXPECT_EQ(nodes.turns, (plan.plain ? Numbers() : Numbers{0, 1, 1, 3, 4, 5, 6}));
  }
}

TEST_F(TreeNodes, AreCutToThoseThatTheTreeHas) {
  read_corridor();
  const auto search = finished(survey);
  EXPECT_EQ(nodes_in({*search, 2, 4}).cells, (Numbers{0, 1}));
  EXPECT_EQ(nodes_in({*search, 6, 99}).cells, Numbers{4});
  EXPECT_EQ(nodes_in({*search, 7, 99}).cells, Numbers());
  EXPECT_EQ(nodes_in({*search, 4, 2}).cells, Numbers());
}

TEST_F(TreeNodes, AreNoneForASetwiseSearch) {
  read_corridor();
  const auto search = finished({});
  EXPECT_EQ(nodes_in(all_of(*search)).cells, Numbers());
  EXPECT_EQ(places_along(*search, puzzle().starts()), Numbers{nowhere});
  EXPECT_FALSE(junction_at(puzzle(), *search, 0));
  EXPECT_EQ(Groups("", budget()).of(puzzle(), all_of(*search)), Numbers());
}

TEST_F(TreeNodes, AreNowhereInASearchThatHasNotComeSoFar) {
  read_corridor();
  const auto begun = puzzle().search(survey, budget());
  begun->step();
  EXPECT_EQ(places_in(*begun, {*finished(plain), 1, 5}), (Numbers{1, 2, nowhere, nowhere}));
  EXPECT_EQ(places_along(*begun, puzzle().follow(puzzle().read("LRR"))),
            (Numbers{0, 2, nowhere, nowhere}));
}

TEST_F(TreeNodes, AreFoundAlongARouteThatTurnsBack) {
  read_corridor();
  EXPECT_EQ(places_along(*finished(survey), puzzle().follow(puzzle().read("RLLR"))),
            (Numbers{0, 1, 0, 2, 3}));
}

TEST_F(TreeNodes, HaveAJunctionWithAPlaceForEachMove) {
  read_corridor();
  const auto search = finished(survey);
  const Junction junction = junction_at(puzzle(), *search, 3).value_or(Junction());
  EXPECT_EQ(junction.state.cell, (Cell{0, 1}));
  EXPECT_EQ(junction.state.layer, 2);
  EXPECT_EQ(junction.next, (Numbers{nowhere, 4, nowhere, 2}));
  EXPECT_TRUE(junction_at(puzzle(), *search, 6).value_or(Junction()).state.goal);
  EXPECT_FALSE(junction_at(puzzle(), *search, 7));
}

TEST_F(TreeNodes, OfAQueueHaveAJunctionWithNoMoves) {
  read_corridor();
  const Junction junction = junction_at(puzzle(), *finished(plain), 3).value_or(Junction());
  EXPECT_EQ(junction.state.layer, 2);
  EXPECT_EQ(junction.next, Numbers());
}

TEST_F(TreeNodes, AreGroupedByFloorByFieldAndByCell) {
  read_corridor();
  EXPECT_EQ(groups_by(""), (Numbers{0, 0, 1, 1, 1, 1, 1}));
  EXPECT_EQ(groups_by("keys"), (Numbers{0, 0, 1, 1, 1, 1, 1}));
  EXPECT_EQ(groups_by("cell"), (Numbers{0, 1, 2, 0, 1, 3, 4}));
}

TEST_F(TreeNodes, AreGroupedByOneFieldOfTwo) {
  read("warehouse", "4 1 1\n2...\n....\n....\n...E\n");
  // The crate falls to the right or down, and either way stands no more.
  EXPECT_EQ(groups_by("standing"), (Numbers{0, 1, 1, 1, 1}));
  EXPECT_EQ(groups_by("fallen"), (Numbers{0, 1, 2, 1, 2}));
  EXPECT_EQ(groups_by(""), groups_by("fallen"));
}

TEST_F(TreeNodes, HaveAFloorForEachLevel) {
  read("poj-2251", "2 1 2\nS.\n\n#E\n\n0 0 0\n");
  EXPECT_EQ(groups_by(""), (Numbers{0, 0, 1}));
}

TEST_F(TreeNodes, KeepTheirGroupsFromStretchToStretch) {
  read_corridor();
  const auto search = finished(survey);
  Groups cells("cell", budget());
  EXPECT_EQ(cells.of(puzzle(), {*search, 0, 3}), (Numbers{0, 1, 2}));
  EXPECT_EQ(cells.of(puzzle(), {*search, 3, 6}), (Numbers{0, 1, 3}));
}

TEST_F(TreeNodes, ShareAFloorWhereTheKeyLeavesTheFieldOut) {
  read_corridor();
  const auto mistaken =
      with_mistake(puzzle(), {.kind = MistakeKind::short_key, .omissions = {{"keys"}}});
  const auto search = mistaken->search({}, budget());
  search->finish();
  EXPECT_EQ(Groups("", budget()).of(*mistaken, all_of(*search)), (Numbers{0, 0, 0}));
  EXPECT_EQ(Groups("keys", budget()).of(*mistaken, all_of(*search)), (Numbers{0, 0, 1}));
}

TEST_F(TreeNodes, HaveNoGroupsAtTheBudget) {
  read("eight", "2 3 4 1 5 x 7 6 8");
  const auto search = puzzle().search(survey, budget());
  search->advance(20'000);
  const std::uint64_t used = budget().used();
  // With no room for the table, and with none for it to grow.
  for (const std::uint64_t room : {0, 100'000}) {
    budget().set_limit(used + room);
    EXPECT_EQ(Groups("tiles", budget()).of(puzzle(), all_of(*search)), std::nullopt);
    EXPECT_EQ(budget().used(), used);
  }
}

// As far as the search that stops at the goal.
std::unique_ptr<Search> surveyed(const Specimen& specimen, Budget& budget) {
  auto search = specimen.puzzle().search(survey, budget);
  while (search->status() == Status::running &&
         search->log().layers() < std::ssize(specimen.expected().layers)) {
    search->step();
  }
  return search;
}

TEST_P(Unweighted, TheSurveyHasTheTextbookQueuesOrderAndLayers) {
  for_each_case(20, [](Specimen& specimen) {
    Budget budget;
    const auto queue = specimen.puzzle().search(plain, budget);
    queue->finish();
    const auto search = surveyed(specimen, budget);
    ASSERT_EQ(search->log().layers(), queue->log().layers());
    expect_layers_so_far(*search, specimen.expected());

    Numbers in_order(queue->states_reached());
    std::iota(in_order.begin(), in_order.end(), 0);
    EXPECT_EQ(places_in(*search, all_of(*queue)), in_order);
    const Nodes should = nodes_in(all_of(*queue));
    const Nodes does = nodes_in(all_of(*search));
    EXPECT_EQ(does.parents, should.parents);
    EXPECT_EQ(does.moves, should.moves);
    EXPECT_EQ(does.cells, should.cells);

    const auto route = queue->route();
    if (!route) return;
    const std::vector<Key> states = specimen.puzzle().follow(*route);
    const Numbers places = places_along(*search, states);
    EXPECT_EQ(places, places_along(*queue, states));
    for (int step = 0; step < route->steps(); ++step) {
      EXPECT_EQ(does.parents.at(places[step + 1]), places[step]);
    }
  });
}

TEST_F(TreeNodes, OfTheSurveyGoPastTheGoal) {
  read("labyrinth", "1 4\nAB..\n");
  const auto search = finished(survey);
  EXPECT_EQ(search->status(), Status::impossible);
  EXPECT_EQ(search->log().layers(), 4);
}

}  // namespace
}  // namespace statewave
