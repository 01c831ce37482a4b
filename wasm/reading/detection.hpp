// Tells which problem a text belongs to.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reading/reader.hpp"

namespace statewave {

// Reads the text as the first of these that there is:
// - a problem whose format it fits: the earliest in `preferred`, or else the likeliest;
// - a problem that it clearly was meant for, with that problem's fault;
// - any grid;
// - a problem that yields, if the text is laid out just as its judge does it;
// - a problem that it may have been meant for, with the fault;
// - any grid, with the fault of its rows or else with the fault "unknown-problem".
Reading read_any(std::string_view text, const std::vector<std::string>& preferred = {},
                 const GridSettings& settings = {});

}  // namespace statewave
