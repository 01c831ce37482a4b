// LeetCode 752 Open the Lock. A case is the target and then the dead ends.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/answers.hpp"
#include "engine/sheet.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/listing.hpp"
#include "puzzles/graph/rules.hpp"
#include "text/lists.hpp"
#include "text/scanner.hpp"

namespace statewave::graph::leetcode_752 {

inline constexpr int most_dead_ends = 500;

inline constexpr Judge judge{.id = "leetcode-752",
                             .keyword = "deadends",
                             .later_keywords = {"target"},
                             .has_rows = false,
                             .sides = {1, 23},
                             .first_index = 0,
                             .may_start_on_goal = true};

inline Move<Lock::State> dead_start_left(const Lock& lock, Lock::State state, int number) {
  return lock.turn(state, number);
}

inline Move<Lock::State> wheels_stop(const Lock& lock, Lock::State state, int number) {
  const auto next = lock.move(state, number);
  const bool wraps = next && (next->index > state.index) != (number % 2 == 0);
  return wraps ? Refusal{"move-not-tried", lock.cell_of(*next)} : next;
}

inline constexpr std::array slips{wrong_move<Lock, dead_start_left>("dead-start-left"),
                                  needs_a_move, wrong_move<Lock, wheels_stop>("wheels-stop")};

constexpr Spelling code(std::string_view name) { return {name, "0123456789", 4, 4}; }

inline Board read(Scanner& input) {
  Arguments arguments(input, judge);
  std::vector<std::string> codes =
      read_listed_words(arguments.next(), code("deadends"), most_dead_ends);
  codes.insert(codes.begin(), read_listed_word(arguments.next(), code("target")));
  return Board::listing({}, std::move(codes));
}

inline std::string write(const Board& board) {
  return "deadends = " + as_list(std::span(board.words).subspan(1)) + ", target = \"" +
         board.words[0] + "\"\n";
}

inline Board stage(const Board& board) {
  Board sheet = sheet_of(Digits::count, 0, std::stoi(board.words[0]));
  for (const std::string& dead : std::span(board.words).subspan(1))
    sheet.marks[std::stoi(dead)] = '#';
  return sheet;
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(Lock(stage(board)));
}

// Among a few digits, dead ends get in the way.
inline Board random_lock(const Problem& /*problem*/, Style style, Random& random) {
  const std::string_view digits = std::string_view("0192837465").substr(0, random.between(1, 10));
  std::vector<std::string> codes(random.between(1, reach_of(style, 1, most_dead_ends)) + 1, "0000");
  for (std::string& each : codes) {
    for (char& digit : each) digit = random.one_in(3) ? '0' : random.one_of(digits);
  }
  if (codes.front() == "0000") codes.back() = "8888";
  return Board::listing({}, std::move(codes));
}

inline bool spares_target(const Board& board) {
  return std::ranges::count(board.words, board.words[0]) == 1;
}

inline std::optional<Message> breach(const Board& board) {
  return spares_target(board) ? std::nullopt : std::optional(message("target-dead"));
}

// Besides losing dead ends, a lock may have a wheel that is 0 in every code.
inline std::vector<Change> simpler_locks(const Problem& /*problem*/, const Board& board) {
  std::vector<Change> changes = shortenings(board, 1, 1);
  for (const int wheel : {0, 1, 2, 3}) {
    changes.emplace_back([=](Board simpler) {
      for (std::string& each : simpler.words) each[wheel] = '0';
      return simpler;
    });
  }
  return changes;
}

inline constexpr PuzzleKind kind{"graph", {}, {random_lock, nudge, simpler_locks, spares_target}};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = sheet_palette,
                                 .slips = slips,
                                 .breach = breach,
                                 .effort_per_state = 8,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::graph::leetcode_752
