// Graphs, given or implied. A state is a node, and every link goes both ways.
#pragma once

#include <array>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/move.hpp"
#include "core/way.hpp"
#include "engine/sheet.hpp"

namespace statewave {

// A graph whose links are listed. A node's moves are its own links, in the order in which they
// came.
class Graph : public OnSheet {
 public:
  // `ends` holds the two nodes of each link, from 0. Nodes are named by the sheet's words, or else
  // numbered from 1.
  Graph(Board sheet, std::span<const int> ends)
      : OnSheet(std::move(sheet)), first_(board().marks.size() + 2), neighbours_(ends.size()) {
    for (const int node : ends) ++first_[node + 2];
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    for (std::size_t end = 0; end < ends.size(); ++end)
      neighbours_[first_[ends[end] + 1]++] = ends[end ^ 1];
  }

  static Ways ways() { return {}; }
  int moves_from(const State& state) const { return first_[state.index + 1] - first_[state.index]; }
  std::vector<State> goals() const { return open_goals(); }

  Move<State> move(const State& state, int number) const {
    const State next = neighbour(state, number);
    if (is_barred(next)) return Refusal{"not-listed", cell_of(next)};
    return next;
  }

  std::string title_of(const State& state, int number) const {
    return label(neighbour(state, number));
  }
  std::string label(const State& state) const {
    const auto node = static_cast<std::size_t>(state.index);
    return node < board().words.size() ? board().words[node] : std::to_string(node + 1);
  }

 private:
  State neighbour(const State& state, int number) const {
    return State{neighbours_[first_[state.index] + number]};
  }

  // Where each node's neighbours begin.
  std::vector<int> first_;
  std::vector<int> neighbours_;
};

// The numbers of four digits, some of them barred. A move changes one digit.
class Digits : public OnSheet {
 public:
  using OnSheet::OnSheet;

  static constexpr int count = 10'000;

  std::vector<State> goals() const { return open_goals(); }
  static std::string label(const State& state) {
    return std::to_string(count + state.index).substr(1);
  }

 protected:
  // With one digit, from the left, turned on by so many.
  static State turned(const State& state, int place, int by) {
    const int unit = std::array{1000, 100, 10, 1}[place];
    const int digit = state.index / unit % 10;
    return State{state.index + ((digit + by) % 10 - digit) * unit};
  }
};

// Turn one wheel by one, either way, and never show a dead end.
class Lock : public Digits {
 public:
  using Digits::Digits;

  static constexpr bool is_searched_by_key = true;

  static constexpr const auto& ways() { return turns; }

  Move<State> move(const State& state, int number) const {
    if (is_barred(state)) return Refusal{"dead-start", cell_of(state)};
    return turn(state, number);
  }

  Move<State> turn(const State& state, int number) const {
    const State next = turned(state, number / 2, number % 2 == 0 ? 1 : 9);
    if (is_barred(next)) return Refusal{"dead-end", cell_of(next)};
    return next;
  }

 private:
  static constexpr std::array turns{Way{.letter = 'A', .name = "wheel", .sign = "1↑"},
                                    Way{.letter = 'B', .name = "wheel", .sign = "1↓"},
                                    Way{.letter = 'C', .name = "wheel", .sign = "2↑"},
                                    Way{.letter = 'D', .name = "wheel", .sign = "2↓"},
                                    Way{.letter = 'E', .name = "wheel", .sign = "3↑"},
                                    Way{.letter = 'F', .name = "wheel", .sign = "3↓"},
                                    Way{.letter = 'G', .name = "wheel", .sign = "4↑"},
                                    Way{.letter = 'H', .name = "wheel", .sign = "4↓"}};
};

// Change one digit to any other, and stay prime.
class Primes : public Digits {
 public:
  using Digits::Digits;

  static Ways ways() { return {}; }
  static int moves_from(const State& /*state*/) { return 4 * 9; }
  static State changed(const State& state, int number) {
    return turned(state, number / 9, number % 9 + 1);
  }
  static std::string title_of(const State& state, int number) {
    return label(changed(state, number));
  }

  Move<State> move(const State& state, int number) const {
    const State next = changed(state, number);
    if (is_barred(next)) return Refusal{"not-prime", cell_of(next)};
    if (next.index < 1000) return Refusal{"leading-zero", cell_of(next)};
    return next;
  }
};

}  // namespace statewave
