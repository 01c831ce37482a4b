// What a judge's statement says besides the rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/grid.hpp"

namespace statewave {

struct Judge {
  std::string_view id;
  // How many numbers a case opens with.
  int header_numbers = 0;
  // The line that ends the input, if there is one.
  std::string_view terminator = {};
  // What stands between two cases, and before the terminator.
  std::string_view separator = {};
  // Whether the judge sends a single case in each file. We read several all the same.
  bool one_case = false;
  Sides sides;
  // The mark that runs all round the judge's own boards, if solutions may count on one.
  char border = 0;
  // The name of the number, if any, that limits the steps of an answer.
  std::string_view step_limit = {};
  // Where the answer ends in a route: its letters for up, right, down and left, and whether the
  // judge accepts one that is not the shortest.
  std::string_view route_letters = {};
  bool accepts_detours = false;
  int time_limit_ms = 0;
  int memory_limit_mb = 0;
};

// How a search ended, for the puzzle to word as its judge does.
struct Outcome {
  int case_number = 1;
  // Absent where there is no way.
  std::optional<Route> route;

  std::string steps_or(std::string_view no_way) const {
    return route ? std::to_string(route->size()) : std::string(no_way);
  }
};

}  // namespace statewave
