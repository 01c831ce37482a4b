#include "puzzles/registry.hpp"

#include <array>

#include "puzzles/bloxorz/problems/bloxorz.hpp"
#include "puzzles/eight/problems/eight.hpp"
#include "puzzles/escape/problems/escape.hpp"
#include "puzzles/maze/problems/acwing_1076.hpp"
#include "puzzles/maze/problems/acwing_188.hpp"
#include "puzzles/maze/problems/atcoder_abc007c.hpp"
#include "puzzles/maze/problems/grid.hpp"
#include "puzzles/maze/problems/labyrinth.hpp"
#include "puzzles/maze/problems/leetcode_1091.hpp"
#include "puzzles/maze/problems/leetcode_1926.hpp"
#include "puzzles/maze/problems/luogu_p1443.hpp"
#include "puzzles/maze/problems/poj_1915.hpp"
#include "puzzles/maze/problems/poj_2251.hpp"
#include "puzzles/maze/problems/poj_3984.hpp"
#include "puzzles/maze/problems/ybt_1251.hpp"
#include "puzzles/maze/problems/ybt_1252.hpp"
#include "puzzles/maze/problems/ybt_1254.hpp"
#include "puzzles/maze/problems/ybt_1256.hpp"
#include "puzzles/snake/problems/holedox.hpp"
#include "puzzles/snake/problems/snake.hpp"
#include "puzzles/warehouse/problems/warehouse.hpp"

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
