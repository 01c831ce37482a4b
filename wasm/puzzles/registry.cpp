#include "puzzles/registry.hpp"

#include <array>

#include "puzzles/arrows/problems/leetcode_1368.hpp"
#include "puzzles/bloxorz/problems/bloxorz.hpp"
#include "puzzles/box/problems/poj_1475.hpp"
#include "puzzles/eight/problems/acwing_1107.hpp"
#include "puzzles/eight/problems/eight.hpp"
#include "puzzles/eight/problems/leetcode_773.hpp"
#include "puzzles/eight/problems/luogu_p1379.hpp"
#include "puzzles/escape/problems/escape.hpp"
#include "puzzles/ghosts/problems/uva_1601.hpp"
#include "puzzles/graph/problems/cses_1667.hpp"
#include "puzzles/graph/problems/leetcode_127.hpp"
#include "puzzles/graph/problems/leetcode_752.hpp"
#include "puzzles/graph/problems/poj_3126.hpp"
#include "puzzles/jugs/problems/hdu_1495.hpp"
#include "puzzles/jugs/problems/poj_3414.hpp"
#include "puzzles/line/problems/luogu_p1135.hpp"
#include "puzzles/line/problems/poj_3278.hpp"
#include "puzzles/maze/problems/acwing_1076.hpp"
#include "puzzles/maze/problems/acwing_173.hpp"
#include "puzzles/maze/problems/acwing_188.hpp"
#include "puzzles/maze/problems/atcoder_abc007c.hpp"
#include "puzzles/maze/problems/cses_1194.hpp"
#include "puzzles/maze/problems/grid.hpp"
#include "puzzles/maze/problems/labyrinth.hpp"
#include "puzzles/maze/problems/leetcode_1091.hpp"
#include "puzzles/maze/problems/leetcode_1293.hpp"
#include "puzzles/maze/problems/leetcode_1926.hpp"
#include "puzzles/maze/problems/leetcode_542.hpp"
#include "puzzles/maze/problems/leetcode_864.hpp"
#include "puzzles/maze/problems/leetcode_994.hpp"
#include "puzzles/maze/problems/luogu_p1443.hpp"
#include "puzzles/maze/problems/luogu_p2895.hpp"
#include "puzzles/maze/problems/poj_1915.hpp"
#include "puzzles/maze/problems/poj_2251.hpp"
#include "puzzles/maze/problems/poj_3984.hpp"
#include "puzzles/maze/problems/uva_11624.hpp"
#include "puzzles/maze/problems/ybt_1251.hpp"
#include "puzzles/maze/problems/ybt_1252.hpp"
#include "puzzles/maze/problems/ybt_1254.hpp"
#include "puzzles/maze/problems/ybt_1256.hpp"
#include "puzzles/rewriting/problems/luogu_p1032.hpp"
#include "puzzles/snake/problems/holedox.hpp"
#include "puzzles/snake/problems/snake.hpp"
#include "puzzles/warehouse/problems/warehouse.hpp"
#include "puzzles/wires/problems/acwing_175.hpp"

namespace statewave {

std::span<const Problem* const> problems() {
  static constexpr std::array all{
      &warehouse::poj_2946::problem, &snake::codeforces_225d::problem,
      &maze::labyrinth::problem,     &bloxorz::poj_3322::problem,
      &escape::hdu_1429::problem,    &snake::holedox::problem,
      &eight::poj_1077::problem,     &maze::poj_3984::problem,
      &maze::acwing_1076::problem,   &maze::ybt_1252::problem,
      &maze::ybt_1254::problem,      &maze::ybt_1256::problem,
      &maze::ybt_1251::problem,      &maze::atcoder_abc007c::problem,
      &maze::leetcode_1926::problem, &maze::leetcode_1091::problem,
      &maze::poj_1915::problem,      &maze::luogu_p1443::problem,
      &maze::acwing_188::problem,    &maze::poj_2251::problem,
      &maze::acwing_173::problem,    &maze::leetcode_542::problem,
      &maze::leetcode_994::problem,  &maze::cses_1194::problem,
      &maze::uva_11624::problem,     &maze::luogu_p2895::problem,
      &maze::leetcode_1293::problem, &maze::leetcode_864::problem,
      &wires::acwing_175::problem,   &arrows::leetcode_1368::problem,
      &box::poj_1475::problem,       &ghosts::uva_1601::problem,
      &line::poj_3278::problem,      &line::luogu_p1135::problem,
      &jugs::poj_3414::problem,      &jugs::hdu_1495::problem,
      &eight::luogu_p1379::problem,  &eight::leetcode_773::problem,
      &eight::acwing_1107::problem,  &graph::cses_1667::problem,
      &graph::leetcode_752::problem, &graph::poj_3126::problem,
      &graph::leetcode_127::problem, &rewriting::luogu_p1032::problem,
      &maze::grid::problem,
  };
  return all;
}

const Problem* find_problem(std::string_view id) {
  for (const Problem* problem : problems()) {
    if (problem->judge.id == id) return problem;
  }
  return nullptr;
}

const Problem& any_grid() { return maze::grid::problem; }

}  // namespace statewave
