// The calls that execute.ts answers.
#pragma once

#include <cstddef>

#define STATEWAVE_HOST(name) __attribute__((import_module("statewave"), import_name(name)))

namespace statewave::host {

STATEWAVE_HOST("isWatched") bool is_watched();
STATEWAVE_HOST("record") void record(const char* text, std::size_t length);
STATEWAVE_HOST("outside") void outside(int line, double index, double size);
// A line keeps reading the front of a queue, and nothing is popped. 0 takes that back.
STATEWAVE_HOST("stuck") void stuck(int line);
STATEWAVE_HOST("outOfMemory") void out_of_memory();
// Calls back, on a stack of its own where the browser can make one.
STATEWAVE_HOST("onFreshStack") void on_fresh_stack(void (*call)(void*), void* closure);

}  // namespace statewave::host
