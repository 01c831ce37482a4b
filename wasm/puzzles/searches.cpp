// Every puzzle's searches, compiled in a file of their own: they alone are worth more bytes for
// more speed.
#include "engine/methods.hpp"
#include "puzzles/arrows/puzzle.hpp"
#include "puzzles/bloxorz/puzzle.hpp"
#include "puzzles/box/puzzle.hpp"
#include "puzzles/eight/puzzle.hpp"
#include "puzzles/eight/shapes.hpp"
#include "puzzles/escape/sets.hpp"
#include "puzzles/ghosts/puzzle.hpp"
#include "puzzles/graph/rules.hpp"
#include "puzzles/line/rules.hpp"
#include "puzzles/maze/four_way.hpp"
#include "puzzles/maze/quest.hpp"
#include "puzzles/rewriting/puzzle.hpp"
#include "puzzles/snake/sets.hpp"
#include "puzzles/warehouse/sets.hpp"
#include "puzzles/wires/puzzle.hpp"

namespace statewave {

using Begun = std::unique_ptr<Method>;

template Begun begin_method(const ArrowsPuzzle&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const BloxorzPuzzle&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const Doubling&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const EightPuzzle&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const EscapePuzzle&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const GhostsPuzzle&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const Graph&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const MazePuzzle&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const Primes&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const maze::QuestPuzzle&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const SnakePuzzle<15>&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const SnakePuzzle<20>&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const TilesPuzzle<Five>&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const TilesPuzzle<Ring>&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const WarehousePuzzle&, const SearchPlan&, LayerLog&, Budget&);
template Begun begin_method(const WiresPuzzle&, const SearchPlan&, LayerLog&, Budget&);

template Move<Key> quick_move(const BoxPuzzle&, const Key&, int);
template Move<Key> quick_move(const MazePuzzle&, const Key&, int);
template Move<Key> quick_move(const rewriting::RewritingPuzzle&, const Key&, int);

}  // namespace statewave
