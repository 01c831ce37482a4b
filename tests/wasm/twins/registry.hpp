// Every twin. A line here brings a puzzle under the whole conformance suite.
#pragma once

#include <stdexcept>

#include "twins/bloxorz.hpp"
#include "twins/eight.hpp"
#include "twins/escape.hpp"
#include "twins/holedox.hpp"
#include "twins/labyrinth.hpp"
#include "twins/snake.hpp"
#include "twins/warehouse.hpp"

namespace twins {

inline TwinKind twin_of(std::string_view id) {
  const std::vector kinds{
      kind_of<Warehouse>("warehouse"), kind_of<Snake>("snake"),   kind_of<Labyrinth>("labyrinth"),
      kind_of<Bloxorz>("bloxorz"),     kind_of<Escape>("escape"), kind_of<Holedox>("holedox"),
      kind_of<Eight>("eight"),
  };
  for (const TwinKind& kind : kinds) {
    if (kind.id == id) return kind;
  }
  throw std::logic_error(std::string(id) + " has no twin in tests/wasm/twins");
}

}  // namespace twins
