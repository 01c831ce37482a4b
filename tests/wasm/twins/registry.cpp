// Every twin. A line here brings a problem under the whole conformance suite.
#include <stdexcept>

#include "twins/arrangements.hpp"
#include "twins/bloxorz.hpp"
#include "twins/eight.hpp"
#include "twins/escape.hpp"
#include "twins/holedox.hpp"
#include "twins/maze_problems.hpp"
#include "twins/numbers.hpp"
#include "twins/quests.hpp"
#include "twins/snake.hpp"
#include "twins/warehouse.hpp"
#include "twins/weighted.hpp"

namespace twins {

TwinKind twin_of(std::string_view id) {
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
      mazes::kind_of<mazes::Acwing173>("acwing-173", 20),
      mazes::kind_of<mazes::Leetcode542>("leetcode-542", 20),
      mazes::kind_of<mazes::Leetcode994>("leetcode-994", 20),
      kind_of<mazes::Flight<'A', 'M'>>("cses-1194", 30),
      kind_of<mazes::Flight<'J', 'F'>>("uva-11624", 30),
      kind_of<mazes::Meteors>("luogu-p2895", 30),
      kind_of<mazes::Leetcode1293>("leetcode-1293", 30),
      kind_of<mazes::Leetcode864>("leetcode-864", 20),
      kind_of<mazes::GridWithRoles<true>>("grid-with-costs"),
      kind_of<mazes::GridWithRoles<false>>("grid-with-fire"),
      kind_of<Wires>("acwing-175", 30),
      kind_of<Arrows>("leetcode-1368", 30),
      kind_of<Box>("poj-1475", 12),
      kind_of<Ghosts>("uva-1601", 12),
      kind_of<Cow>("poj-3278", 30),
      kind_of<Lift>("luogu-p1135", 30),
      kind_of<Jugs<false>>("poj-3414", 30),
      kind_of<Jugs<true>>("hdu-1495", 30),
      kind_of<Tiles<3>>("luogu-p1379", 12),
      kind_of<Tiles<2>>("leetcode-773", 18),
      kind_of<Magic>("acwing-1107", 12),
      kind_of<Network>("cses-1667", 20),
      kind_of<Lock>("leetcode-752", 4),
      kind_of<Primes>("poj-3126", 3),
      kind_of<Ladder>("leetcode-127", 20),
      kind_of<Rewriting>("luogu-p1032", 8),
  };
  for (const TwinKind& kind : kinds) {
    if (kind.id == id) return kind;
  }
  throw std::logic_error(std::string(id) + " has no twin in tests/wasm/twins");
}

}  // namespace twins
