// The facets of rewriting.
#pragma once

#include <cstdint>
#include <vector>

#include "core/key.hpp"
#include "core/message.hpp"
#include "puzzles/rewriting/rules.hpp"

namespace statewave::rewriting {

class RewritingPuzzle : public Rewriting {
 public:
  using Rewriting::Rewriting;

  static constexpr bool is_searched_by_key = true;
  static constexpr bool has_quick_move = true;

  static std::vector<Field> fields() { return {{"text", 1, 30}}; }
  static Configuration pack(const State& state) { return {state.text}; }
  static State unpack(Cell /*none*/, const Configuration& text) {
    return {static_cast<std::uint32_t>(text[0])};
  }
  std::vector<Message> classic(const State& state) const {
    return {message("string-set", label(state))};
  }
};

}  // namespace statewave::rewriting
