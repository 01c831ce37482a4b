// Rewriting. Replace one occurrence of a rule's left side with its right, until the string is the
// goal. A state is the string. Rules may make it longer for ever, so only a limit ends the search.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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
  explicit Rewriting(std::vector<std::string> words)
      : words_(std::move(words)),
        names_(Names::of(words_)),
        start_{names_->number_of(words_[0])},
        goal_{names_->number_of(words_[1])} {}

  std::vector<State> starts() const { return {start_}; }
  bool is_goal(const State& state) const { return state == goal_; }
  std::string label(const State& state) const { return std::string(names_->text_of(state.text)); }
  std::uint64_t bytes_held() const { return names_->bytes(); }

  static Ways ways() { return {}; }
  int moves_from(const State& state) const { return static_cast<int>(matches_in(state).size()); }
  Move<State> move(const State& state, int number) const {
    return State{names_->number_of(title_of(state, number))};
  }

  std::string title_of(const State& state, int number) const {
    const auto [rule, at] = matches_in(state)[number];
    return label(state).replace(at, words_[rule].size(), words_[rule + 1]);
  }

  // Occurrences may overlap. They are kept, since a state's moves are asked for one by one.
  const std::vector<Match>& matches_in(const State& state) const {
    if (matched_ == state) return matches_;
    const std::string_view text = names_->text_of(state.text);
    matched_.reset();
    matches_.clear();
    for (std::size_t rule = 2; rule < words_.size(); rule += 2) {
      for (auto at = text.find(words_[rule]); at != std::string_view::npos;
           at = text.find(words_[rule], at + 1))
        matches_.push_back({rule, at});
    }
    matched_ = state;
    return matches_;
  }

 private:
  std::vector<std::string> words_;
  std::shared_ptr<Names> names_;
  State start_;
  State goal_;
  mutable std::optional<State> matched_;
  mutable std::vector<Match> matches_;
};

}  // namespace statewave::rewriting
