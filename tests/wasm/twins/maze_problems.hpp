// How each judge writes a maze, reads it, and words its answer.
#pragma once

#include <istream>
#include <string>

#include "twins/maze.hpp"

namespace twins::mazes {

using Plan = Maze::Plan;
using Route = Maze::Route;

// Answers

inline int moves_in(const std::string& route) {
  return static_cast<int>(route.size() - (route.find(':') + 1));
}

inline Maze::Wording count(int more, const std::string& no_way) {
  return [=](const Maze& /*maze*/, const Route& route) {
    return route ? std::to_string(moves_in(*route) + more) : no_way;
  };
}

inline Maze::Wording cells(bool has_brackets) {
  return [=](const Maze& maze, const Route& route) {
    std::string text;
    for (const auto [row, col] : route ? maze.spots_along(*route) : std::vector<Spot>()) {
      text += has_brackets ? '(' + std::to_string(row) + ", " + std::to_string(col) + ")\n"
                           : line({row, col});
    }
    return text.substr(0, text.size() - 1);
  };
}

inline Maze::Wording table(bool is_padded) {
  return [=](const Maze& maze, const Route& /*route*/) {
    std::string text;
    for (const std::vector<int>& row : maze.distances()) {
      std::string padded;
      for (const int steps : row) padded += (std::to_string(steps) + "    ").substr(0, 5);
      text += is_padded ? padded + '\n' : line(row);
    }
    return text.substr(0, text.size() - 1);
  };
}

// Random cases

// `marks` is the floor, the wall, and then what stands once.
inline Sheet random_sheet(Random& random, int rows, int cols, std::string_view marks,
                          int densest = 40) {
  Sheet sheet = Sheet::filled(rows, cols, marks[0]);
  sheet.sprinkle(marks.substr(1, 1), random.between(0, densest), random);
  sheet.put_each(marks.substr(2), random);
  return sheet;
}

inline std::string sized(Random& random, int least, std::string_view marks, int densest = 40) {
  const int rows = random.between(least, 20);
  const int cols = random.between(rows == 1 ? 2 : least, 20);
  return line({rows, cols}) + random_sheet(random, rows, cols, marks, densest).text();
}

inline std::string spaced(const Sheet& sheet) {
  std::string text;
  for (const char each : sheet.text())
    text += each == '\n' ? std::string("\n") : std::string{each, ' '};
  return text;
}

inline std::string listed(const Sheet& sheet, const std::string& quote) {
  std::string text = "[[";
  for (const char each : sheet.text()) {
    if (each == '\n') {
      text.replace(text.size() - 1, 1, "],[");
    } else {
      text.append(quote).append(1, each).append(quote).append(",");
    }
  }
  return text.substr(0, text.size() - 2) + ']';
}

// Reading

inline Sheet read_sized(std::istream& input) {
  const int rows = read_number(input);
  return Sheet::read(input, rows, read_number(input));
}

inline Spot read_spot(std::istream& input, int first) {
  const int row = read_number(input);
  return {row - first, read_number(input) - first};
}

// Up to the second closing bracket in a row.
inline Sheet read_listed(std::istream& input, std::string_view marks) {
  Sheet sheet;
  for (char last = 0, each = 0; input >> each && (each != ']' || last != ']'); last = each) {
    if (marks.find(each) != std::string_view::npos) sheet.cells += each;
    if (each == ']') ++sheet.rows;
  }
  sheet.cols = static_cast<int>(sheet.cells.size()) / std::max(sheet.rows, 1);
  return sheet;
}

inline std::vector<Spot> all_of(const Sheet& sheet, char mark) {
  std::vector<Spot> spots;
  for (int index = 0; index < sheet.rows * sheet.cols; ++index) {
    if (sheet.cells[index] == mark) spots.push_back({index / sheet.cols, index % sheet.cols});
  }
  return spots;
}

// `marks` is the wall, the start and the goal.
inline Plan marked(const Sheet& sheet, std::string_view marks, Maze::Wording wording,
                   Maze::Steps steps = Maze::four()) {
  return {sheet,
          marks[0],
          std::move(steps),
          all_of(sheet, marks[1]),
          all_of(sheet, marks[2]),
          std::move(wording)};
}

inline Plan across(const Sheet& sheet, char wall, Maze::Wording wording,
                   Maze::Steps steps = Maze::four()) {
  return {sheet,
          wall,
          std::move(steps),
          {{0, 0}},
          {{sheet.rows - 1, sheet.cols - 1}},
          std::move(wording)};
}

struct Labyrinth {
  static std::string random_case(Random& random) { return sized(random, 1, ".#AB"); }
  static Plan read(std::istream& input) {
    return marked(read_sized(input), "#AB", [](const Maze& /*maze*/, const Route& route) {
      return route ? "YES\n" + std::to_string(route->size()) + '\n' + *route : "NO";
    });
  }
};

struct Poj3984 {
  static std::string random_case(Random& random) {
    return spaced(random_sheet(random, 5, 5, "01"));
  }
  static Plan read(std::istream& input) {
    return across(Sheet::read(input, 5, 5), '1', cells(true));
  }
};

struct Acwing1076 {
  static std::string random_case(Random& random) {
    const int n = random.between(1, 16);
    return line({n}) + spaced(random_sheet(random, n, n, "01"));
  }
  static Plan read(std::istream& input) {
    const int n = read_number(input);
    return across(Sheet::read(input, n, n), '1', cells(false));
  }
};

struct Ybt1252 {
  static std::string random_case(Random& random) { return sized(random, 1, ".#"); }
  static Plan read(std::istream& input) { return across(read_sized(input), '#', count(1, "")); }
};

struct Ybt1254 {
  static std::string random_case(Random& random) { return sized(random, 1, ".#ST"); }
  static Plan read(std::istream& input) { return marked(read_sized(input), "#ST", count(0, "")); }
};

struct Ybt1256 {
  static std::string random_case(Random& random) { return "1\n" + sized(random, 2, ".#SE"); }
  static Plan read(std::istream& input) {
    read_number(input);
    return marked(read_sized(input), "#SE", count(0, "oop!"));
  }
};

struct Ybt1251 {
  static std::string random_case(Random& random) { return sized(random, 1, ".#@*"); }
  static Plan read(std::istream& input) { return marked(read_sized(input), "#@*", count(0, "-1")); }
};

struct Abc007c {
  static std::string random_case(Random& random) {
    const int rows = random.between(3, 20);
    Sheet sheet = random_sheet(random, rows, random.between(3, 20), ".#ST");
    std::string text = line({sheet.rows, sheet.cols});
    for (const char end : {'S', 'T'}) {
      const Spot spot = sheet.find(end);
      text += line({spot.row + 1, spot.col + 1});
      sheet.put(spot, '.');
    }
    return text + sheet.text();
  }
  static Plan read(std::istream& input) {
    const auto [rows, cols] = read_spot(input, 0);
    const Spot start = read_spot(input, 1);
    const Spot goal = read_spot(input, 1);
    return {Sheet::read(input, rows, cols), '#', Maze::four(), {start}, {goal}, count(0, "-1")};
  }
};

struct Leetcode1926 {
  static std::string random_case(Random& random) {
    const int rows = random.between(1, 30);
    Sheet sheet = random_sheet(random, rows, random.between(8, 30), ".+", 55);
    const Spot entrance =
        random.chance(70) ? Spot{rows / 2, sheet.cols / 2} : random.spot(rows, sheet.cols);
    sheet.put(entrance, '.');
    return "maze = " + listed(sheet, "\"") + ", entrance = [" + std::to_string(entrance.row) + ',' +
           std::to_string(entrance.col) + "]\n";
  }
  static Plan read(std::istream& input) {
    const Sheet sheet = read_listed(input, ".+");
    Spot entrance;
    input.ignore(80, '[') >> entrance.row;
    input.ignore() >> entrance.col;
    std::vector<Spot> exits = all_of(sheet, '.');
    std::erase_if(exits, [&](Spot spot) {
      const auto leaves = [&](char move) { return !sheet.has(spot.towards(move)); };
      return spot == entrance || std::ranges::none_of(std::string_view("URDL"), leaves);
    });
    return {sheet, '+', Maze::four(), {entrance}, exits, count(0, "-1")};
  }
};

struct Leetcode1091 {
  static std::string random_case(Random& random) {
    const int n = random.between(1, 16);
    return "grid = " + listed(random_sheet(random, n, n, "01", 50), "") + '\n';
  }
  static Plan read(std::istream& input) {
    return across(read_listed(input, "01"), '1', count(1, "-1"), Maze::eight());
  }
};

struct Poj1915 {
  static std::string random_case(Random& random) {
    const int side = random.between(4, 24);
    const Spot start = random.spot(side, side);
    const Spot goal = random.spot(side, side);
    return "1\n" + line({side}) + line({start.row, start.col}) + line({goal.row, goal.col});
  }
  static Plan read(std::istream& input) {
    const int side = read_spot(input, 0).col;
    const Spot start = read_spot(input, 0);
    return {Sheet::filled(side, side, '.'), '#',           Maze::knights(), {start},
            {read_spot(input, 0)},          count(0, "-1")};
  }
};

struct LuoguP1443 {
  static std::string random_case(Random& random) {
    const int rows = random.between(1, 14);
    const int cols = random.between(1, 14);
    const Spot start = random.spot(rows, cols);
    return line({rows, cols, start.row + 1, start.col + 1});
  }
  static Plan read(std::istream& input) {
    const auto [rows, cols] = read_spot(input, 0);
    return {Sheet::filled(rows, cols, '.'), '#', Maze::knights(),
            {read_spot(input, 1)},          {},  table(true)};
  }
};

struct Acwing188 {
  static std::string random_case(Random& random) {
    const int rows = random.between(2, 24);
    const Sheet sheet = random_sheet(random, rows, random.between(2, 24), ".*KH", 70);
    return line({sheet.cols, sheet.rows}) + sheet.text();
  }
  static Plan read(std::istream& input) {
    const auto [cols, rows] = read_spot(input, 0);
    return marked(Sheet::read(input, rows, cols), "*KH", count(0, "-1"), Maze::knights());
  }
};

struct Poj2251 {
  static std::string random_case(Random& random) {
    const int levels = random.between(1, 7);
    const int rows = random.between(1, 7);
    const int cols = random.between(2, 7);
    return line({levels, rows, cols}) +
           random_sheet(random, levels * rows, cols, ".#SE", 65).text();
  }
  static Plan read(std::istream& input) {
    const int levels = read_number(input);
    const auto [rows, cols] = read_spot(input, 0);
    const auto wording = [](const Maze& /*maze*/, const Route& route) {
      return route ? "Escaped in " + std::to_string(route->size()) + " minute(s)." : "Trapped!";
    };
    Plan plan = marked(Sheet::read(input, levels * rows, cols), "#SE", wording, Maze::six());
    plan.levels = levels;
    return plan;
  }
};

// Several starts and goals. `variant` chooses the moves, and at times that there is no goal.
struct AnyGrid {
  static std::string random_case(Random& random) {
    const int rows = random.between(3, 24);
    Sheet sheet = random_sheet(random, rows, random.between(3, 24), ".#", 50);
    sheet.put_each(random.chance(50) ? "SSST" : "STT", random);
    return line({sheet.rows, sheet.cols}) + sheet.text();
  }
  static bool has_goal(unsigned variant) { return variant % 7 != 0; }
  static Plan read(std::istream& input, unsigned variant) {
    const auto steps = std::vector{Maze::four(), Maze::eight(), Maze::knights()}[variant % 3];
    if (has_goal(variant)) return marked(read_sized(input), "#ST", count(0, "-1"), steps);
    return marked(read_sized(input), "#S?", table(false), steps);
  }
};

template <class T>
TwinKind kind_of(std::string_view id, unsigned most_cases = 150) {
  return {id, T::random_case,
          [](std::istream& input, [[maybe_unused]] unsigned variant) -> std::unique_ptr<Twin> {
            if constexpr (requires { T::read(input); }) {
              return std::make_unique<Maze>(T::read(input));
            } else {
              return std::make_unique<Maze>(T::read(input, variant));
            }
          },
          most_cases};
}

}  // namespace twins::mazes
