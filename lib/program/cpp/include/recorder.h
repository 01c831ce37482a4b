// Writes the trace that docs/debugging.md describes.
#pragma once

#include "describe.h"
#include "host.h"

namespace statewave {

inline const bool is_watched = host::is_watched();

// Moves that are thrown away are kept for this many pops.
inline constexpr int most_pops_with_skips = 20'000;
inline int pops = 0;
// The number of pops when a search was last seen to end, and how far the input had been read.
inline int ended_at = 0;
inline long input_read = 0;

inline std::string record_of(const char* verb, int line, const std::string& values = "") {
  return std::string("\n@") + verb + ' ' + std::to_string(line) + values;
}

inline void write(const std::string& text) { host::record(text.data(), text.size()); }

// Whether a push now may begin another search. The trace's reader also looks at its line.
inline bool is_new_search(bool is_fresh_queue) {
  const bool has_read = std::exchange(input_read, std::ftell(stdin)) != input_read;
  return has_read || is_fresh_queue || ended_at == pops;
}

// Many a program pushes its start as it reads the board, so only reading after a pop ends a search.
inline void count_pop() {
  ++pops;
  input_read = std::ftell(stdin);
}

// Records wait here while a push to an array may yet be taken back.
inline std::string* held_back = nullptr;

inline void append(const std::string& text) {
  if (held_back != nullptr) {
    *held_back += text;
  } else {
    write(text);
  }
}

// The last record, if a queue of numbers made it, and the queues that have added to it.
struct Joint {
  const char* verb = nullptr;
  int line = 0;
  std::vector<const void*> queues = {};
};
inline Joint joint;

// Stands round a condition that guards a push. `throws_away` is its value where there is no push.
inline bool guard(int line, bool throws_away, bool value) {
  if (is_watched && value == throws_away && pops > 0 && pops < most_pops_with_skips) {
    joint.verb = nullptr;
    append(record_of("skip", line));
  }
  return value;
}

}  // namespace statewave
