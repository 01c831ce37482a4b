// Rewriting. Replace one occurrence of a rule's left side with its right, until the string is the
// goal. A state is the string. Rules may make it longer for ever, so only a limit ends the search.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/move.hpp"
#include "core/way.hpp"
#include "puzzles/rewriting/names.hpp"

namespace statewave::rewriting {

class Rewriting {
 public:
  struct State {
    std::uint32_t text = 0;

    bool operator==(const State&) const = default;
  };

  // Where a rule fits.
  struct Match {
    std::size_t rule = 0;
    std::size_t at = 0;
  };

  // The start, the goal, and then the two sides of each rule.
  explicit Rewriting(std::vector<std::string> words);

  std::vector<State> starts() const { return {start_}; }
  bool is_goal(const State& state) const { return state == goal_; }
  std::string label(const State& state) const { return std::string(names_->text_of(state.text)); }
  std::uint64_t bytes_held() const { return names_->bytes(); }

  static Ways ways() { return {}; }
  int moves_from(const State& state) const { return static_cast<int>(matches_in(state).size()); }
  // Where no rule shortens a string, one that outgrows the goal can never become it. To refuse such
  // a move changes no answer, and spares millions of strings.
  Move<State> move(const State& state, int number) const;

  std::string title_of(const State& state, int number) const {
    return std::string(rewritten(state, matches_in(state)[number]));
  }

  // Occurrences may overlap. They are kept, since a state's moves are asked for one by one.
  const std::vector<Match>& matches_in(const State& state) const;

 private:
  // It lasts until the next call.
  std::string_view rewritten(const State& state, Match match) const;

  std::vector<std::string> words_;
  std::shared_ptr<Names> names_;
  State start_;
  State goal_;
  bool can_shorten_ = false;
  mutable std::vector<char> draft_;
  mutable std::optional<State> matched_;
  mutable std::vector<Match> matches_;
};

}  // namespace statewave::rewriting
