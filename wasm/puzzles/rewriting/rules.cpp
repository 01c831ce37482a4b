#include "puzzles/rewriting/rules.hpp"

#include <algorithm>
#include <utility>

namespace statewave::rewriting {

Rewriting::Rewriting(std::vector<std::string> words)
    : words_(std::move(words)),
      names_(Names::of(words_)),
      start_{names_->number_of(words_[0])},
      goal_{names_->number_of(words_[1])} {
  for (std::size_t rule = 2; rule < words_.size(); rule += 2)
    can_shorten_ = can_shorten_ || words_[rule + 1].size() < words_[rule].size();
}

Move<Rewriting::State> Rewriting::move(const State& state, int number) const {
  const std::string_view next = rewritten(state, matches_in(state)[number]);
  if (!can_shorten_ && next.size() > std::max(words_[1].size(), names_->text_of(state.text).size()))
    return Refusal{"outgrows-goal", Cell()};
  return State{names_->number_of(next)};
}

const std::vector<Rewriting::Match>& Rewriting::matches_in(const State& state) const {
  if (matched_ == state) return matches_;
  const std::string_view text = names_->text_of(state.text);
  matched_.reset();
  matches_.clear();
  for (std::size_t rule = 2; rule < words_.size(); rule += 2) {
    const std::string_view from = words_[rule];
    for (std::size_t at = 0; at + from.size() <= text.size(); ++at) {
      if (std::ranges::mismatch(from, text.substr(at)).in1 == from.end())
        matches_.push_back({rule, at});
    }
  }
  matched_ = state;
  return matches_;
}

std::string_view Rewriting::rewritten(const State& state, Match match) const {
  const std::string_view text = names_->text_of(state.text);
  const std::string_view to = words_[match.rule + 1];
  if (draft_.size() < text.size() + to.size()) draft_.resize(text.size() + to.size());
  char* end = draft_.data();
  // A letter at a time: in WebAssembly, a call to copy so few takes longer.
  for (const std::string_view part :
       {text.substr(0, match.at), to, text.substr(match.at + words_[match.rule].size())}) {
    for (const char letter : part) *end++ = letter;
  }
  return {draft_.data(), end};
}

}  // namespace statewave::rewriting
