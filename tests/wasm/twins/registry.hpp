// Every twin. A line here brings a problem under the whole conformance suite.
#pragma once

#include <stdexcept>

#include "twins/bloxorz.hpp"
#include "twins/eight.hpp"
#include "twins/escape.hpp"
#include "twins/holedox.hpp"
#include "twins/maze_problems.hpp"
#include "twins/snake.hpp"
#include "twins/warehouse.hpp"

namespace twins {

inline TwinKind twin_of(std::string_view id) {
  const std::vector kinds{
      kind_of<Warehouse>("warehouse"),
      kind_of<Snake>("snake"),
      kind_of<Bloxorz>("bloxorz"),
      kind_of<Escape>("escape"),
      kind_of<Holedox>("holedox"),
      kind_of<Eight>("eight"),
      mazes::kind_of<mazes::Labyrinth>("labyrinth"),
      mazes::kind_of<mazes::Poj3984>("poj-3984"),
      mazes::kind_of<mazes::Acwing1076>("acwing-1076"),
      mazes::kind_of<mazes::Ybt1252>("ybt-1252"),
      mazes::kind_of<mazes::Ybt1254>("ybt-1254"),
      mazes::kind_of<mazes::Ybt1256>("ybt-1256"),
      mazes::kind_of<mazes::Ybt1251>("ybt-1251"),
      mazes::kind_of<mazes::Abc007c>("atcoder-abc007c"),
      mazes::kind_of<mazes::Leetcode1926>("leetcode-1926"),
      mazes::kind_of<mazes::Leetcode1091>("leetcode-1091"),
      mazes::kind_of<mazes::Poj1915>("poj-1915"),
      mazes::kind_of<mazes::LuoguP1443>("luogu-p1443"),
      mazes::kind_of<mazes::Acwing188>("acwing-188"),
      mazes::kind_of<mazes::Poj2251>("poj-2251"),
      mazes::kind_of<mazes::AnyGrid>("grid"),
  };
  for (const TwinKind& kind : kinds) {
    if (kind.id == id) return kind;
  }
  throw std::logic_error(std::string(id) + " has no twin in tests/wasm/twins");
}

}  // namespace twins
