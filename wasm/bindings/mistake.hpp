// A Mistake as JavaScript gives it.
#pragma once

#include "bindings/convert.hpp"
#include "core/mistake.hpp"

namespace statewave::js {

// Whatever is not a mistake, such as undefined, is read as none.
Mistake mistake_from(const emscripten::val& value);

}  // namespace statewave::js
