// The puzzles whose state is a whole arrangement: of tiles, of ghosts or of letters.
#pragma once

#include <algorithm>
#include <utility>

#include "twins/maze_problems.hpp"

namespace twins {

// Luogu P1379 has three rows, and LeetCode 773 two.
template <int rows>
class Tiles final : public Twin {
 public:
  explicit Tiles(std::istream& input)
      : board_(rows == 3 ? Sheet::read(input, 3, 3) : mazes::read_listed(input, "012345")) {}

  // Only the smaller board has few enough states to be searched where there is no way.
  static std::string random_case(Random& random) {
    Sheet board{rows, 3, solved};
    for (int tries = random.between(0, rows == 3 ? 40 : 80), made = 0; tries > 0; --tries) {
      const auto next = slide({board.find('0'), board.cells}, random.one_of("URDL"));
      if (next && (rows == 2 || ++made < 16)) board.cells = next->rest;
    }
    if (rows == 3) return board.cells + '\n';
    if (random.chance(30)) std::swap(board.cells[0], board.cells[1]);
    return "board = " + mazes::listed(board, "") + '\n';
  }

  State start() const override { return {board_.find('0'), board_.cells}; }
  bool is_goal(const State& state) const override { return state.rest == solved; }
  std::optional<State> move(const State& state, char move) const override {
    return slide(state, move);
  }

 private:
  static constexpr const char* solved = rows == 3 ? "123804765" : "123450";

  static std::optional<State> slide(const State& state, char move) {
    Sheet board{rows, 3, state.rest};
    const Spot next = state.spot.towards(move);
    if (!board.has(next)) return std::nullopt;
    board.put(state.spot, board.at(next));
    board.put(next, '0');
    return State{next, board.cells};
  }

  Sheet board_;
};

// AcWing 1107. The rest of a state is its two rows, each from the left, and its spot is tile 1's.
class Magic final : public Twin {
 public:
  explicit Magic(std::istream& input) : target_(Sheet::read(input, 2, 4).cells) {
    std::reverse(target_.begin() + 4, target_.end());
  }

  static std::string random_case(Random& random) {
    std::string tiles = "12348765";
    for (int left = random.between(0, 12); left > 0; --left)
      tiles = shuffled(tiles, random.one_of("ABBCC"));
    std::reverse(tiles.begin() + 4, tiles.end());
    return mazes::spaced({1, 8, tiles});
  }

  State start() const override { return {{}, "12348765"}; }
  std::string letters() const override { return "ABC"; }
  bool is_goal(const State& state) const override { return state.rest == target_; }

  std::optional<State> move(const State& state, char move) const override {
    const Sheet next{2, 4, shuffled(state.rest, move)};
    return State{next.find('1'), next.cells};
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    const std::string moves = route.value_or("?");
    return std::to_string(moves.size()) + (moves.empty() ? "" : '\n' + moves);
  }

 private:
  static std::string shuffled(const std::string& t, char move) {
    if (move == 'A') return t.substr(4) + t.substr(0, 4);
    if (move == 'B') return {t[3], t[0], t[1], t[2], t[7], t[4], t[5], t[6]};
    return {t[0], t[5], t[1], t[3], t[4], t[6], t[2], t[7]};
  }

  std::string target_;
};

// UVa 1601. The rest of a state is each ghost's cell as a character, and its spot is the first's.
class Ghosts final : public Twin {
 public:
  explicit Ghosts(std::istream& input) {
    input >> house_.cols >> house_.rows >> count_;
    for (std::string row; std::getline(input, row);) house_.cells += row;
  }

  static std::string random_case(Random& random) {
    const int count = random.between(1, 3);
    const int cols = count == 3 ? 4 : 7;
    Sheet sheet = Sheet::filled(2, cols, ' ');
    for (int col = 0; col < cols; ++col) sheet.put({1, col}, random.one_of(" ##"));
    sheet.put_each(std::string("aAbBcC").substr(0, 2UL * count), random);
    const std::string& inside = sheet.cells;
    const std::string wall(cols + 2, '#');
    return line({cols + 2, 4, count}) + wall + "\n#" + inside.substr(0, cols) + "#\n#" +
           inside.substr(cols) + "#\n" + wall + '\n';
  }

  State start() const override { return state_of(places_of('a')); }
  std::string letters() const override { return ""; }
  bool is_goal(const State& state) const override { return state.rest == places_of('A'); }
  std::string moves_from(const State& state) const override {
    std::size_t moves = 1;
    for (const char place : state.rest) moves *= choices(place).size();
    return numbers_below(moves);
  }

  // The first ghost's choice changes fastest.
  std::optional<State> move(const State& state, char move) const override {
    std::string next;
    std::size_t number = static_cast<unsigned char>(move);
    for (const char place : state.rest) {
      const std::string open = choices(place);
      const char chosen = open[number % open.size()];
      number /= open.size();
      const std::size_t leaver = state.rest.find(chosen);
      const bool swaps = leaver < next.size() && next[leaver] == place;
      if (swaps || next.find(chosen) != std::string::npos) return std::nullopt;
      next += chosen;
    }
    return state_of(next);
  }

 private:
  State state_of(const std::string& places) const {
    return {{places[0] / house_.cols, places[0] % house_.cols}, places};
  }

  std::string places_of(char first) const {
    std::string places;
    for (char ghost = first; ghost < first + count_; ++ghost)
      places += static_cast<char>(house_.cells.find(ghost));
    return places;
  }

  std::string choices(char place) const {
    std::string open;
    for (const int by : {0, -house_.cols, 1, house_.cols, -1}) {
      if (house_.cells[place + by] != '#') open += static_cast<char>(place + by);
    }
    return open;
  }

  Sheet house_;
  int count_ = 0;
};

// Luogu P1032. The rest of a state is the string.
class Rewriting final : public Twin {
 public:
  explicit Rewriting(std::istream& input) {
    input >> first_ >> last_;
    for (std::string from, to; input >> from >> to;) rules_.emplace_back(from, to);
  }

  // Letters drift apart for about as many steps as the limit allows.
  static std::string random_case(Random& random) {
    std::string first;
    for (int left = random.between(5, 8); left > 0; --left) first += random.one_of("ab");
    std::string last = first;
    std::ranges::sort(last);
    std::string text = first + ' ' + last + (random.chance(25) ? "x" : "") + "\nba ab\n";
    for (const char* rule : {"aa ba\n", "bbb b\n", "abab bbaaa\n"}) {
      if (random.chance(50)) text += rule;
    }
    return text;
  }

  State start() const override { return {{}, first_}; }
  std::string letters() const override { return ""; }
  bool is_goal(const State& state) const override { return state.rest == last_; }
  bool is_in_time(const State& /*state*/, int steps) const override { return steps <= 10; }
  std::string moves_from(const State& state) const override {
    return numbers_below(rewritten(state.rest).size());
  }
  std::optional<State> move(const State& state, char move) const override {
    const std::string next = rewritten(state.rest)[move];
    const bool is_final = std::ranges::all_of(
        rules_, [](const auto& rule) { return rule.second.size() >= rule.first.size(); });
    if (is_final && next.size() > state.rest.size() && next.size() > last_.size())
      return std::nullopt;
    return State{{}, next};
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    return route ? std::to_string(cost_of(*route)) : "NO ANSWER!";
  }

 private:
  std::vector<std::string> rewritten(const std::string& text) const {
    std::vector<std::string> all;
    for (const auto& [from, to] : rules_) {
      for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.compare(at, from.size(), from) == 0)
          all.push_back(text.substr(0, at) + to + text.substr(at + from.size()));
      }
    }
    return all;
  }

  std::string first_;
  std::string last_;
  std::vector<std::pair<std::string, std::string>> rules_;
};

}  // namespace twins
