// The tables of moves that a maze may have, besides the usual four.
#pragma once

#include <array>

#include "core/way.hpp"

namespace statewave {

// Clockwise from the top, like `four_ways`.
inline constexpr std::array eight_ways{Way{'U', "up", {-1, 0}},   Way{'E', "up-right", {-1, 1}},
                                       Way{'R', "right", {0, 1}}, Way{'C', "down-right", {1, 1}},
                                       Way{'D', "down", {1, 0}},  Way{'Z', "down-left", {1, -1}},
                                       Way{'L', "left", {0, -1}}, Way{'Q', "up-left", {-1, -1}}};

inline constexpr std::array knights_ways{
    Way{'A', "up-up-right", {-2, 1}},     Way{'B', "right-right-up", {-1, 2}},
    Way{'C', "right-right-down", {1, 2}}, Way{'D', "down-down-right", {2, 1}},
    Way{'E', "down-down-left", {2, -1}},  Way{'F', "left-left-down", {1, -2}},
    Way{'G', "left-left-up", {-1, -2}},   Way{'H', "up-up-left", {-2, -1}}};

inline constexpr std::array six_ways{four_ways[0],
                                     four_ways[1],
                                     four_ways[2],
                                     four_ways[3],
                                     Way{'P', "previous-level", {}, -1},
                                     Way{'N', "next-level", {}, 1}};

}  // namespace statewave
