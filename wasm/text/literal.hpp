// A table as it stands in a program or in JSON, with whatever code is round it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "text/lists.hpp"

namespace statewave {

struct Literal {
  Table table;
  // As in `start = (0, 0)`, from 0.
  std::optional<Cell> start = std::nullopt;
  std::optional<Cell> goal = std::nullopt;
  // Whether other values follow it, as in `k = 1`.
  bool has_unused = false;
};

// Where a table begins, if nothing but a declaration such as `int a[2][2] =` comes before it.
std::optional<std::size_t> find_table(std::string_view text);

// Reads that table, and all up to the next.
Literal read_literal(Scanner& input, std::size_t table_at, int most_side);

}  // namespace statewave
