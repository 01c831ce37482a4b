// Mazes with more to them: many starts, deadlines, keys, walls that break, and costs.
#pragma once

#include <algorithm>
#include <cctype>
#include <map>

#include "twins/maze_problems.hpp"

namespace twins::mazes {

// At least one cell has the mark.
inline Sheet with_some(Sheet sheet, char mark, Random& random) {
  for (int left = random.between(1, 3); left > 0; --left)
    sheet.put(random.spot(sheet.rows, sheet.cols), mark);
  return sheet;
}

inline Sheet small_sheet(Random& random, std::string_view marks, int densest = 40) {
  const int rows = random.between(3, 10);
  return random_sheet(random, rows, random.between(3, 10), marks, densest);
}

inline std::string with_size(const Sheet& sheet) {
  return line({sheet.rows, sheet.cols}) + sheet.text();
}

struct Acwing173 {
  static std::string random_case(Random& random) {
    return with_size(with_some(small_sheet(random, "01", 3), '1', random));
  }
  static Plan read(std::istream& input) { return marked(read_sized(input), "#1?", table(false)); }
};

struct Leetcode542 {
  static std::string random_case(Random& random) {
    return "mat = " + listed(with_some(small_sheet(random, "10", 3), '0', random), "") + '\n';
  }
  static Plan read(std::istream& input) {
    return marked(read_listed(input, "01"), "#0?", [](const Maze& maze, const Route& /*route*/) {
      std::string text;
      for (const std::vector<int>& row : maze.distances()) {
        text += text.empty() ? "[[" : ",[";
        for (const int steps : row) text += std::to_string(steps) + ',';
        text.back() = ']';
      }
      return text + ']';
    });
  }
};

struct Leetcode994 {
  static std::string random_case(Random& random) {
    return "grid = " + listed(with_some(small_sheet(random, "10"), '2', random), "") + '\n';
  }
  static Plan read(std::istream& input) {
    const Sheet sheet = read_listed(input, "012");
    return marked(sheet, "02?", [=](const Maze& maze, const Route& /*route*/) {
      const auto minutes = maze.distances();
      int last = 0;
      for (const auto [row, col] : all_of(sheet, '1')) {
        if (minutes[row][col] < 0) return std::string("-1");
        last = std::max(last, minutes[row][col]);
      }
      return std::to_string(last);
    });
  }
};

// The rest of a state is the keys that are held, in order, and a % for each wall left to break.
class Quest : public Twin {
 public:
  State start() const override { return start_; }

  std::optional<State> move(const State& state, char move) const override {
    State next{state.spot.towards(move), state.rest};
    const char mark = sheet_.at(next.spot);
    if (mark == ' ' || mark == '#') return std::nullopt;
    if (mark == '%') {
      if (!next.rest.starts_with('%')) return std::nullopt;
      next.rest.erase(0, 1);
    }
    const auto holds = [&](int key) { return std::ranges::count(state.rest, key) > 0; };
    if (mark >= 'A' && mark <= 'F' && !holds(std::tolower(mark))) return std::nullopt;
    if (mark >= 'a' && mark <= 'f' && !holds(mark)) {
      next.rest.insert(std::ranges::upper_bound(next.rest, mark), mark);
    }
    return next;
  }

  bool is_in_time(const State& state, int steps) const override {
    const auto ruin = ruin_.find(state.spot);
    return ruin == ruin_.end() || steps < ruin->second;
  }

 protected:
  // The first mark is what stands for the walker, and the second what spreads.
  void take(Sheet sheet, std::string_view marks) {
    sheet_ = std::move(sheet);
    start_.spot = sheet_.find(marks[0]);
    sheet_.put(start_.spot, '.');
    std::vector<Spot> front = all_of(sheet_, marks[1]);
    for (int step = 0; !front.empty(); ++step) {
      for (const Spot spot : std::exchange(front, {})) {
        const char mark = sheet_.at(spot);
        if (mark == ' ' || mark == '#' || mark == '%' || !ruin_.emplace(spot, step).second)
          continue;
        for (const char way : letters()) front.push_back(spot.towards(way));
      }
    }
    std::ranges::replace(sheet_.cells, marks[1], '.');
  }

  Sheet sheet_;
  State start_;
  std::map<Spot, int> ruin_;
};

template <char runner, char danger>
class Flight : public Quest {
 public:
  explicit Flight(std::istream& input) {
    if (runner == 'J') read_number(input);
    take(read_sized(input), std::string{runner, danger});
  }

  // Most of the edge is wall, or the way out would always be short.
  static std::string random_case(Random& random) {
    const int rows = random.between(7, 13);
    Sheet sheet = random_sheet(random, rows, random.between(7, 13), ".#", 30);
    for (const Spot spot : all_of(sheet, '.')) {
      if (is_on_edge(sheet, spot) && random.chance(85)) sheet.put(spot, '#');
    }
    sheet = with_some(sheet, danger, random);
    sheet.put(random.chance(80) ? Spot{rows / 2, sheet.cols / 2} : random.spot(rows, sheet.cols),
              runner);
    return (runner == 'J' ? "1\n" : "") + with_size(sheet);
  }

  bool is_goal(const State& state) const override { return is_on_edge(sheet_, state.spot); }

  std::string answer(int /*case_number*/, const Route& route) const override {
    if (runner == 'J') return route ? std::to_string(route->size() + 1) : "IMPOSSIBLE";
    return route ? "YES\n" + std::to_string(route->size()) + '\n' + *route : "NO";
  }

 private:
  static bool is_on_edge(const Sheet& sheet, Spot spot) {
    return spot.row % (sheet.rows - 1) == 0 || spot.col % (sheet.cols - 1) == 0;
  }
};

// Its field has no end.
class Meteors final : public Quest {
 public:
  explicit Meteors(std::istream& input) {
    for (int left = read_number(input); left > 0; --left) {
      const Spot spot = read_spot(input, 0);
      const int time = read_number(input);
      for (const char way : letters()) {
        for (const Spot hit : {spot, spot.towards(way)}) {
          int& ruin = ruin_.emplace(hit, time).first->second;
          ruin = std::min(ruin, time);
        }
      }
    }
  }

  static std::string random_case(Random& random) {
    const int count = random.between(5, 40);
    std::string text = line({count});
    for (int left = count; left > 0; --left) {
      const auto [row, col] = random.spot(5, 5);
      text += line({row, col, random.between(0, 8) + (random.chance(70) ? row + col : 0)});
    }
    return text;
  }

  bool is_goal(const State& state) const override { return !ruin_.contains(state.spot); }

  std::optional<State> move(const State& state, char move) const override {
    const Spot next = state.spot.towards(move);
    if (next.row < 0 || next.col < 0 || !is_in_time(start_, 0)) return std::nullopt;
    return State{next, ""};
  }
};

class Leetcode1293 final : public Quest {
 public:
  explicit Leetcode1293(std::istream& input) {
    sheet_ = read_listed(input, "01");
    std::ranges::replace(sheet_.cells, '1', '%');
    start_.rest.assign(read_number(input.ignore(80, '=')), '%');
  }

  static std::string random_case(Random& random) {
    Sheet sheet = small_sheet(random, "01", 80);
    sheet.cells.front() = sheet.cells.back() = '0';
    return "grid = " + listed(sheet, "") + ", k = " + line({random.between(1, 3)});
  }

  bool is_goal(const State& state) const override {
    return state.spot == Spot{sheet_.rows - 1, sheet_.cols - 1};
  }
};

class Leetcode864 final : public Quest {
 public:
  explicit Leetcode864(std::istream& input) {
    Sheet sheet;
    for (std::string row; std::getline(input.ignore(80, '"'), row, '"'); ++sheet.rows) {
      sheet.cells += row;
      sheet.cols = static_cast<int>(row.size());
    }
    take(sheet, "@?");
  }

  static std::string random_case(Random& random) {
    const int keys = random.between(1, 3);
    const Sheet sheet = small_sheet(random, std::string(".#@aAbBcC").substr(0, 3 + 2 * keys));
    std::string text = "grid = [\"";
    for (const char each : sheet.text()) text += each == '\n' ? "\",\"" : std::string{each};
    return text.substr(0, text.size() - 2) + "]\n";
  }

  bool is_goal(const State& state) const override {
    return std::ssize(state.rest) ==
           std::ranges::count_if(sheet_.cells, [](char mark) { return mark >= 'a'; });
  }
};

// Any grid with keys, doors and two walls to break, and either digits for costs or a fire.
template <bool has_costs>
class GridWithRoles final : public Quest {
 public:
  explicit GridWithRoles(std::istream& input) {
    take(read_sized(input), "S!");
    if (sheet_.cells.find('%') != std::string::npos) start_.rest = "%%";
  }

  static std::string random_case(Random& random) {
    Sheet sheet = small_sheet(random, ".#", 25);
    sheet.sprinkle(has_costs ? "%00123459" : "%%%.", 50, random);
    sheet.put_each(has_costs ? "STaAbB7" : "STaAbB!", random);
    return with_size(sheet);
  }

  bool is_goal(const State& state) const override { return sheet_.at(state.spot) == 'T'; }
  bool is_weighted() const override { return has_costs; }
  int cost(const State& state, char move) const override {
    const char mark = sheet_.at(state.spot.towards(move));
    return mark >= '0' && mark <= '9' ? mark - '0' : 1;
  }
};

}  // namespace twins::mazes
