// Luogu P1032 字串变换. The rules run to the end of the input.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/answers.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/listing.hpp"
#include "puzzles/rewriting/puzzle.hpp"
#include "text/line.hpp"
#include "text/lists.hpp"
#include "text/scanner.hpp"

namespace statewave::rewriting::luogu_p1032 {

inline constexpr std::size_t most_rules = 6;

inline constexpr Judge judge{.id = "luogu-p1032",
                             .yields = true,
                             .has_slashes = true,
                             .has_rows = false,
                             .separator = "\n\n",
                             .one_case = true,
                             .sides = {2, 10},
                             .most_steps = 10,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 256};

inline constexpr std::array palette{Mark{"floor", ".", Placement::ground}};

inline Move<Rewriting::State> first_match_only(const Rewriting& rules, Rewriting::State state,
                                               int number) {
  const auto& matches = rules.matches_in(state);
  if (number > 0 && matches[number].rule == matches[number - 1].rule)
    return Refusal{"move-not-tried"};
  return rules.move(state, number);
}

// Strings may grow for ever, so even the search that forgets the limit is given one, far off.
inline constexpr std::array slips{wrong_move<RewritingPuzzle, first_match_only>("first-match-only"),
                                  Slip{.name = "limit-ignored", .most_steps = 100}};

// The judge passes over blank lines. So that a text may still hold several cases, two or more end
// one, unless its first rule stands as far from its first line.
inline Board read(Scanner& input) {
  std::vector<std::string> words;
  std::ptrdiff_t widest_gap = 2;
  for (Line line = Line::first_of(input.rest()); !line.is_end(); line = line.next()) {
    const std::size_t begin = input.offset_of(line.text);
    const auto gap = std::ranges::count(input.rest().substr(0, begin - input.offset()), '\n');
    if (words.size() == 2) widest_gap = std::max(widest_gap, gap);
    if (words.size() > 2 && gap > widest_gap) break;
    const std::string_view left = line.text.substr(0, line.text.find(' '));
    const std::string_view right = Line::first_of(line.text.substr(left.size())).text;
    if (right.empty() || right.find(' ') != std::string_view::npos)
      throw InvalidText{message("not-two-words"), begin};
    if (words.size() == 2 * (most_rules + 1))
      throw InvalidText{message("too-many-rules", most_rules), begin};
    words.push_back(spelled_as(input, left, {"A", "", 1, 20}));
    words.push_back(spelled_as(input, right, {"B", "", 1, 20}));
    input.skip(begin + line.text.size() - input.offset());
  }
  return Board::listing({}, std::move(words));
}

inline std::string write(const Board& board) {
  std::string text;
  for (std::size_t at = 0; at < board.words.size(); at += 2)
    text += board.words[at] + ' ' + board.words[at + 1] + '\n';
  return text;
}

inline Board stage(const Board& /*board*/) { return Board::filled({1, 1}, '.'); }

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(RewritingPuzzle(board.words));
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.steps_or("NO ANSWER!");
}

// The goal is most often what some rewriting leaves of the start.
inline Board random_rules(const Problem& /*problem*/, Style style, Random& random) {
  const int letters = random.between(2, 3);
  const auto word = [&](int length) {
    std::string text(length, 'a');
    for (char& letter : text) letter = static_cast<char>('a' + random.below(letters));
    return text;
  };
  std::vector<std::string> words(2, word(random.between(2, style.grid.rows)));
  for (int left = random.between(1, most_rules); left > 0; --left) {
    const int length = random.between(1, 3);
    words.push_back(word(length));
    words.push_back(word(random.one_in(3) ? random.between(1, length) : length));
  }
  const Rewriting rules(words);
  Rewriting::State state = rules.starts().front();
  for (int left = random.between(1, 20); left > 0 && rules.moves_from(state) > 0; --left)
    state = *rules.move(state, random.below(rules.moves_from(state)));
  words[1] = rules.label(state);
  return Board::listing({}, std::move(words));
}

// Solutions that the judge accepts differ on strings that grow long, or run out of time on them.
inline bool never_grows(const Board& board) {
  for (std::size_t rule = 2; rule < board.words.size(); rule += 2) {
    if (board.words[rule + 1].size() > board.words[rule].size()) return false;
  }
  return board.words.size() > 2;
}

inline constexpr PuzzleKind kind{"rewriting", {}, by_listing<2, 2>(random_rules, never_grows)};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .effort_per_state = 16,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::rewriting::luogu_p1032
