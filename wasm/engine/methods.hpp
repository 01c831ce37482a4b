// Every puzzle's searches, compiled in a file of their own: they alone are worth more bytes for
// more speed.
#pragma once

#include <memory>

#include "engine/all_rules.hpp"
#include "search/search.hpp"

namespace statewave {

// The set-wise search, unless `plain` is asked for or the puzzle has no other.
std::unique_ptr<Method> begin_method(AnyRules rules, const Key& from, bool plain, LayerLog& log,
                                     Budget& budget);

}  // namespace statewave
