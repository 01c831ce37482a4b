// The puzzles whose states are numbers: lines, jugs and graphs.
#pragma once

#include <algorithm>
#include <array>
#include <set>

#include "twins/maze_problems.hpp"

namespace twins {

// A state's number is its column.
class Numbered : public Twin {
 public:
  State start() const override { return numbered(first_); }
  bool is_goal(const State& state) const override { return state.spot.col == last_; }
  bool is_numbered() const override { return true; }

 protected:
  static State numbered(int number) { return {{0, number}, ""}; }
  static std::optional<State> numbered_if(bool is_allowed, int number) {
    return is_allowed ? std::optional(numbered(number)) : std::nullopt;
  }

  int first_ = 0;
  int last_ = 0;
};

// POJ 3278.
class Cow final : public Numbered {
 public:
  explicit Cow(std::istream& input) { input >> first_ >> last_; }

  static std::string random_case(Random& random) {
    return line({random.between(0, 30), random.between(0, 120)});
  }

  std::string letters() const override { return "LRT"; }

  std::optional<State> move(const State& state, char move) const override {
    const int x = state.spot.col;
    const int next = std::array{x - 1, x + 1, 2 * x}[letters().find(move)];
    return numbered_if(next >= 0 && next <= std::max(first_, 2 * last_), next);
  }

  // With no search, and so with no end to the line.
  std::string answer(int /*case_number*/,
                     const std::optional<std::string>& /*route*/) const override {
    return std::to_string(minutes_to(last_));
  }

 private:
  int minutes_to(int point) const {
    if (point <= first_) return first_ - point;
    if (point == 1) return 1;
    if (point % 2 == 1) return 1 + std::min(minutes_to(point - 1), minutes_to(point + 1));
    return std::min(point - first_, 1 + minutes_to(point / 2));
  }
};

// Luogu P1135.
class Lift final : public Numbered {
 public:
  explicit Lift(std::istream& input) : jumps_(read_number(input)) {
    first_ = read_number(input) - 1;
    last_ = read_number(input) - 1;
    for (int& jump : jumps_) input >> jump;
  }

  static std::string random_case(Random& random) {
    const int floors = random.between(6, 60);
    std::vector<int> jumps(floors);
    for (int& jump : jumps) jump = random.between(0, 6);
    return line({floors, random.between(1, floors), random.between(1, floors)}) + line(jumps);
  }

  std::string letters() const override { return "UD"; }

  std::optional<State> move(const State& state, char move) const override {
    const int floor = state.spot.col;
    const int next = move == 'U' ? floor + jumps_[floor] : floor - jumps_[floor];
    return numbered_if(next >= 0 && next < std::ssize(jumps_), next);
  }

 private:
  std::vector<int> jumps_;
};

// POJ 3414, and HDU 1495 with its bottle. The two amounts are a row and a column.
template <bool has_bottle>
class Jugs final : public Twin {
 public:
  explicit Jugs(std::istream& input) {
    if (has_bottle) input >> bottle_;
    input >> first_ >> second_;
    if (!has_bottle) input >> wanted_;
  }

  static std::string random_case(Random& random) {
    const int first = random.between(1, 20);
    const int second = random.between(1, 20);
    if (has_bottle) return line({first + second, first, second});
    return line({first, second, random.between(1, std::max(first, second))});
  }

  State start() const override { return {}; }
  std::string letters() const override { return "ABCDEF"; }

  bool is_goal(const State& state) const override {
    const auto [a, b] = state.spot;
    if (!has_bottle) return a == wanted_ || b == wanted_;
    return std::ranges::count(std::array{2 * a, 2 * b, 2 * (bottle_ - a - b)}, bottle_) == 2;
  }

  std::optional<State> move(const State& state, char move) const override {
    auto [a, b] = state.spot;
    const auto source_has_any = [&] { return !has_bottle || a + b < bottle_; };
    while (move == 'A' && a < first_ && source_has_any()) ++a;
    while (move == 'B' && b < second_ && source_has_any()) ++b;
    if (move == 'C') a = 0;
    if (move == 'D') b = 0;
    for (; move == 'E' && a > 0 && b < second_; --a) ++b;
    for (; move == 'F' && b > 0 && a < first_; --b) ++a;
    return Spot{a, b} == state.spot ? std::nullopt : std::optional(State{{a, b}, ""});
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    if (!route) return has_bottle ? "NO" : "impossible";
    constexpr std::array names{"FILL(1)", "FILL(2)",   "DROP(1)",
                               "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
    std::string text = std::to_string(route->size());
    for (const char move : has_bottle ? "" : *route) text.append("\n").append(names[move - 'A']);
    return text;
  }

 private:
  int bottle_ = 0;
  int first_ = 0;
  int second_ = 0;
  int wanted_ = 0;
};

// A node's moves are its neighbours, in order.
class Linked : public Numbered {
 public:
  std::string letters() const override { return ""; }
  std::string moves_from(const State& state) const override {
    return numbers_below(neighbours_[state.spot.col].size());
  }
  std::optional<State> move(const State& state, char move) const override {
    const int next = neighbours_[state.spot.col][move];
    return numbered_if(is_open(next), next);
  }

 protected:
  virtual bool is_open(int /*node*/) const { return true; }

  std::vector<std::vector<int>> neighbours_;
};

// CSES 1667.
class Network final : public Linked {
 public:
  explicit Network(std::istream& input) {
    neighbours_.resize(read_number(input));
    last_ = static_cast<int>(neighbours_.size()) - 1;
    for (int left = read_number(input); left > 0; --left) {
      const auto [a, b] = mazes::read_spot(input, 1);
      neighbours_[a].push_back(b);
      neighbours_[b].push_back(a);
    }
  }

  // With loops and repeated links, which the statement rules out and the reader takes.
  static std::string random_case(Random& random) {
    const int nodes = random.between(4, 60);
    std::string text = line({nodes, 3 * nodes});
    for (int left = 3 * nodes; left > 0; --left) {
      const int a = random.between(1, nodes);
      text += line({a, std::clamp(a + random.between(-4, 4), 1, nodes)});
    }
    return text;
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    if (!route) return "IMPOSSIBLE";
    std::vector<int> nodes{1};
    for (const char move : moves_in(*route))
      nodes.push_back(neighbours_[nodes.back() - 1][move] + 1);
    const std::string text = line({static_cast<int>(nodes.size())}) + line(nodes);
    return text.substr(0, text.size() - 1);
  }
};

inline std::vector<std::string> read_quoted(std::istream& input) {
  std::vector<std::string> words;
  for (std::string word; std::getline(input.ignore(80, '"'), word, '"');) words.push_back(word);
  return words;
}

// LeetCode 127. Words are numbered as they first come.
class Ladder final : public Linked {
 public:
  explicit Ladder(std::istream& input) {
    const std::vector<std::string> given = read_quoted(input);
    has_last_ = std::ranges::count(given, given[1]) > 1;
    last_ = 1;
    std::vector<std::string> words;
    for (const std::string& word : given) {
      if (std::ranges::count(words, word) == 0) words.push_back(word);
    }
    for (const std::string& word : words) {
      std::vector<int>& near = neighbours_.emplace_back();
      for (std::size_t place = 0; place < word.size(); ++place) {
        for (int other = 0; other < std::ssize(words); ++other) {
          std::string changed = word;
          changed[place] = words[other][place];
          if (changed != word && changed == words[other]) near.push_back(other);
        }
      }
    }
  }

  static std::string random_case(Random& random) {
    std::string word = "aaaaa";
    std::string list;
    for (int left = random.between(2, 30); left > 0 || word == "aaaaa"; --left) {
      if (random.chance(90)) list += '"' + word + "\",";
      word[random.between(0, 4)] = random.one_of("abcde");
    }
    list += '"' + (random.chance(85) ? word : "zzzzz") + '"';
    return R"(beginWord = "aaaaa", endWord = ")" + word + "\", wordList = [" + list + "]\n";
  }

  bool is_goal(const State& state) const override { return has_last_ && state.spot.col == 1; }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    return std::to_string(route ? cost_of(*route) + 1 : 0);
  }

 private:
  bool is_open(int node) const override { return has_last_ || node != 1; }

  bool has_last_ = false;
};

// Four digits, with the one in that place from the left turned on by so many.
inline int turned(int number, int place, int by) {
  std::array digits{number / 1000, number / 100 % 10, number / 10 % 10, number % 10};
  digits[place] = (digits[place] + by) % 10;
  return digits[0] * 1000 + digits[1] * 100 + digits[2] * 10 + digits[3];
}

// LeetCode 752.
class Lock final : public Numbered {
 public:
  explicit Lock(std::istream& input) {
    std::vector<std::string> codes = read_quoted(input);
    last_ = std::stoi(codes.back());
    codes.pop_back();
    for (const std::string& code : codes) dead_.insert(std::stoi(code));
  }

  static std::string random_case(Random& random) {
    const auto code = [&](std::string_view digits) {
      return std::string{'"',
                         random.one_of(digits),
                         random.one_of(digits),
                         random.one_of(digits),
                         random.one_of(digits),
                         '"'};
    };
    std::string text = "deadends = [" + code("019");
    for (int left = random.between(0, 20); left > 0; --left) text += ',' + code("019");
    return text + "], target = " + code("012899") + '\n';
  }

  std::string letters() const override { return "ABCDEFGH"; }
  bool is_goal(const State& state) const override {
    return state.spot.col == last_ && !dead_.contains(last_);
  }

  std::optional<State> move(const State& state, char move) const override {
    const int next = turned(state.spot.col, (move - 'A') / 2, (move - 'A') % 2 == 0 ? 1 : 9);
    return numbered_if(!dead_.contains(state.spot.col) && !dead_.contains(next), next);
  }

 private:
  std::set<int> dead_;
};

// POJ 3126.
class Primes final : public Numbered {
 public:
  explicit Primes(std::istream& input) { input.ignore(2) >> first_ >> last_; }

  static std::string random_case(Random& random) {
    const auto prime = [&] {
      int number = 0;
      while (!is_prime(number)) number = random.between(1000, 9999);
      return number;
    };
    return "1\n" + line({prime(), prime()});
  }

  std::string letters() const override { return ""; }
  std::string moves_from(const State& /*state*/) const override { return numbers_below(36); }

  std::optional<State> move(const State& state, char move) const override {
    const int next = turned(state.spot.col, move / 9, move % 9 + 1);
    return numbered_if(is_prime(next), next);
  }

 private:
  // And of four digits.
  static bool is_prime(int number) {
    for (int factor = 2; factor * factor <= number; ++factor) {
      if (number % factor == 0) return false;
    }
    return number >= 1000;
  }
};

}  // namespace twins
