// LeetCode 127 Word Ladder. A case is the first word, the last, and then the list.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>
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

namespace statewave::graph::leetcode_127 {

inline constexpr int most_words = 5000;

inline constexpr Judge judge{.id = "leetcode-127",
                             .keyword = "beginWord",
                             .later_keywords = {"endWord", "wordList"},
                             .has_rows = false,
                             .sides = {2, 71}};

inline Board last_word_added(const Problem& /*problem*/, Board board) {
  board.words.push_back(board.words[1]);
  return board;
}

inline constexpr std::array slips{Slip{.name = "changes-counted", .misreport = miscounted<-1>},
                                  Slip{"last-word-added", last_word_added}};

inline Board read(Scanner& input) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  Arguments arguments(input, judge);
  const std::string first = read_listed_word(arguments.next(), {"beginWord", letters, 1, 10});
  const std::string last =
      read_listed_word(arguments.next(), {"endWord", letters, first.size(), first.size()});
  if (first == last) throw InvalidText{message("same-words"), input.offset_of(std::nullopt)};
  std::vector<std::string> words = read_listed_words(
      arguments.next(), {"wordList", letters, first.size(), first.size()}, most_words);
  words.insert(words.begin(), {first, last});
  return Board::listing({}, std::move(words));
}

inline std::string write(const Board& board) {
  return "beginWord = \"" + board.words[0] + "\", endWord = \"" + board.words[1] +
         "\", wordList = " + as_list(std::span(board.words).subspan(2)) + '\n';
}

// A node for each different word. The last is barred unless the list has it too.
inline Board stage(const Board& board) {
  std::set<std::string_view> seen;
  std::vector<std::string> words;
  for (const std::string& word : board.words) {
    if (seen.insert(word).second) words.push_back(word);
  }
  Board sheet = sheet_of(static_cast<int>(words.size()), 0, 1);
  if (std::ranges::count(board.words, board.words[1]) == 1) sheet.marks[1] = '#';
  sheet.words = std::move(words);
  return sheet;
}

// Words are neighbours if they agree once one letter is left out, as "h*t" joins hit and hot.
inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const Board sheet = stage(board);
  std::vector<int> ends;
  for (std::size_t place = 0; place < sheet.words.front().size(); ++place) {
    std::map<std::string, std::vector<int>> alike;
    for (int node = 0; node < std::ssize(sheet.words); ++node) {
      std::vector<int>& others = alike[std::string(sheet.words[node]).erase(place, 1)];
      for (const int other : others) ends.insert(ends.end(), {other, node});
      others.push_back(node);
    }
  }
  return space_of(Graph(sheet, ends));
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.cells_or("0");
}

// Each word is a change of an earlier one, so that ladders are common.
inline Board random_words(const Problem& /*problem*/, Style style, Random& random) {
  const int count = reach_of(style, 2, most_words);
  const int letters = random.between(2, count > 200 ? 12 : 5);
  std::vector<std::string> words{
      std::string(random.between(count > 200 ? 4 : 1, count > 200 ? 10 : 5), 'a')};
  std::set<std::string> seen(words.begin(), words.end());
  for (int tries = style.is_full ? count : random.between(2, count); tries > 0; --tries) {
    std::string word = random.one_in(2) ? words.back() : random.one_of(words);
    const char letter = static_cast<char>('a' + random.below(letters));
    word[random.below(word.size())] = letter;
    if (seen.insert(word).second) words.push_back(word);
  }
  words.insert(words.begin() + 1, std::string(words.back()));
  if (random.one_in(8) && words.size() > 2) words.pop_back();
  return Board::listing({}, std::move(words));
}

inline bool are_different(const Board& board) {
  return std::set(board.words.begin() + 2, board.words.end()).size() + 2 == board.words.size();
}

inline constexpr PuzzleKind kind{"graph", {}, by_listing<2, 1>(random_words, are_different)};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = sheet_palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::graph::leetcode_127
