// Conformance of the cells that count as reached in a case with no answer.
#include "inspect/impasse.hpp"

#include "engine/conformance.hpp"

namespace statewave {
namespace {

// By the pieces that the page draws for every state, where the mover is a chain of them.
std::vector<std::uint32_t> only_covered(const Specimen& specimen) {
  const Puzzle& puzzle = specimen.puzzle();
  if (find_mark(puzzle.problem().palette, Placement::chain) == nullptr) return {};
  std::set<std::uint32_t> covered;
  std::set<std::uint32_t> reached;
  for (const std::set<Key>& layer : specimen.expected().layers) {
    for (const Key& state : layer) {
      reached.insert(state.cell);
      for (const Piece& piece : puzzle.space().pieces(state)) {
        covered.insert(puzzle.board().grid.index({piece.row, piece.col}));
      }
    }
  }
  std::erase_if(covered, [&](std::uint32_t cell) { return reached.contains(cell); });
  return {covered.begin(), covered.end()};
}

TEST_P(Conformance, ACellIsCoveredOnceAnyPartOfTheMoverHasLainOnIt) {
  for_each_search(60, [](Specimen& specimen, const SearchPlan& plan) {
    Budget budget;
    const auto search = specimen.puzzle().search(plan, budget);
    search->finish();
    const Impasse impasse = impasse_of(specimen.puzzle(), *search);
    EXPECT_EQ(impasse.only_covered, only_covered(specimen));
    EXPECT_FALSE(specimen.expected().solved && impasse.reason);
  });
}

}  // namespace
}  // namespace statewave
