// A problem as JavaScript sees it.
#pragma once

#include <string_view>
#include <vector>

#include "engine/problem.hpp"

namespace statewave::js {

struct ProblemInfo {
  explicit ProblemInfo(const Problem& problem);
  ProblemInfo() = default;

  std::string_view puzzle;
  Judge judge;
  Palette palette;
  Palette extras;
  std::vector<std::string_view> slips;
  std::string_view oddity;
  std::string_view stroke;
  bool can_clear = false;
  bool is_drawn;
  bool is_staged;
};

}  // namespace statewave::js
