// What a judge's statement says besides the rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/grid.hpp"
#include "core/route.hpp"

namespace statewave {

// What an answer is: a number, a route in letters, a route's cells, a distance for each cell, the
// greatest of those, or a count and then the names of a route's moves or states.
enum class Output : std::uint8_t { count, letters, cells, table, farthest, named };

// What a solution may count on in every case. `one_way` is that no two routes are shortest.
enum class Promise : std::uint8_t { none, a_way, one_way };

struct Judge {
  std::string_view id;
  // Text that fits such a problem is read as it, whatever else fits: programs rely on that.
  bool has_precedence = false;

  // A text is taken for this problem, unasked, only if it has one of these symbols.
  std::string_view hallmarks = {};
  // Whether its format is so loose that any other reading of a text comes first.
  bool yields = false;
  // Whether `//` may be part of a case, and so need not begin a remark.
  bool has_slashes = false;

  // Input

  // How many numbers a case opens with.
  int header_numbers = 0;
  // How many numbers each of a file's first lines holds, where that is not one line of header.
  std::array<int, 4> opening_lines = {};
  // What a case opens with instead, as in `grid = [[0]]`.
  std::string_view keyword = {};
  // The names of the values that follow that one, in order.
  std::array<std::string_view, 2> later_keywords = {};
  // Whether a case draws its board, and does not only give sizes and coordinates.
  bool has_rows = true;
  // Whether a file opens with the number of its cases.
  bool is_counted = false;
  // The line that ends the input, if there is one.
  std::string_view terminator = {};
  // What stands between two cases, and before the terminator.
  std::string_view separator = {};
  // Whether the judge sends a single case in each file. We read several all the same.
  bool one_case = false;
  // Zero where the statement sets no limit.
  int most_cases = 0;
  Sides sides = {};
  int most_levels = 1;
  // Zero where the sides are the only limit.
  int most_cells = 0;
  // The number of the first row and column, in the statement or else in most solutions.
  int first_index = 1;
  // The name of the number, if any, that limits the steps of an answer.
  std::string_view step_limit = {};

  // No route may be longer, if this is not zero.
  int most_steps = 0;

  // Promises

  // The mark that runs all round the judge's own boards, if solutions may count on one.
  char border = 0;
  Promise promise = Promise::none;
  bool may_start_on_goal = false;
  // Whether a start or a goal that is not written on the board may lie on a wall.
  bool may_wall_ends = false;

  // Output

  Output output = Output::count;
  // For a route in letters: the judge's own for each move, and whether it accepts a route that is
  // not the shortest.
  std::string_view route_letters = {};
  bool accepts_detours = false;
  // Whether such a route may have no more moves than the board has cells.
  bool caps_detours = false;
  // Whether it takes only the first of the shortest routes, in the order of the moves.
  bool wants_first_route = false;
  // Zero where the statement gives none.
  int time_limit_ms = 0;
  int memory_limit_mb = 0;

  constexpr bool has_goal() const { return output != Output::table && output != Output::farthest; }
  constexpr bool may_be_impossible() const {
    return promise == Promise::none && output != Output::table;
  }
};

// How a search ended, for the problem to word as its judge does.
struct Outcome {
  int case_number = 1;
  // Absent where there is no way.
  std::optional<Route> route = std::nullopt;
  // What a solution that counts wrongly adds.
  int miscount = 0;

  std::string steps_or(std::string_view no_way) const { return count_or(0, no_way); }
  // The cells on the route, both ends included.
  std::string cells_or(std::string_view no_way) const { return count_or(1, no_way); }

 private:
  std::string count_or(int more, std::string_view no_way) const {
    return route ? std::to_string(route->steps() + more + miscount) : std::string(no_way);
  }
};

}  // namespace statewave
