// A puzzle written a second time, slowly and obviously, from its statement. A twin shares no code
// with the product: it reads the judge's text itself and keeps its states as strings.
#pragma once

#include <compare>
#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace twins {

// Rows and columns count from 0.
struct Spot {
  int row = 0;
  int col = 0;

  auto operator<=>(const Spot&) const = default;

  // `move` is one of U, R, D and L.
  Spot towards(char move, int steps = 1) const {
    if (move == 'U') return {row - steps, col};
    if (move == 'D') return {row + steps, col};
    return {row, move == 'L' ? col - steps : col + steps};
  }
};

// Where the mover is, and all the rest in any form that gives each state one spelling.
struct State {
  Spot spot;
  std::string rest;

  auto operator<=>(const State&) const = default;
};

class Twin {
 public:
  virtual ~Twin() = default;

  virtual State start() const = 0;
  virtual std::vector<State> starts() const { return {start()}; }
  // Of its moves, in the order in which they are tried. Empty where each state has its own.
  virtual std::string letters() const { return "URDL"; }
  virtual bool is_goal(const State& state) const = 0;
  virtual std::optional<State> move(const State& state, char move) const = 0;
  // The judge's output, without its last line feed. The route is absent where there is no way.
  virtual std::string answer(int /*case_number*/, const std::optional<std::string>& route) const {
    return route ? std::to_string(cost_of(*route)) : "-1";
  }

  // A move with no letter is its number, as a character.
  virtual std::string moves_from(const State& /*state*/) const { return letters(); }
  virtual bool is_in_time(const State& /*state*/, int /*steps*/) const { return true; }
  virtual bool is_weighted() const { return false; }
  virtual int cost(const State& /*state*/, char /*move*/) const { return 1; }
  // Whether its states have no place on a board, and a spot's column is a state's number.
  virtual bool is_numbered() const { return false; }

  // The same as move(), after so many others.
  std::optional<State> move_after(int made, const State& state, char way) const {
    auto next = move(state, way);
    if (next && !is_in_time(*next, made + 1)) next.reset();
    return next;
  }

  // A move in the text of a route.
  std::string token(char way) const {
    return letters().empty() ? std::to_string(way) + '.' : std::string{way};
  }

 protected:
  static std::string numbers_below(std::size_t count) {
    std::string numbers;
    while (numbers.size() < count) numbers += static_cast<char>(numbers.size());
    return numbers;
  }

  std::string moves_in(const std::string& route) const {
    if (!letters().empty()) return route;
    std::string moves;
    std::istringstream input(route);
    for (int number = 0; input >> number; input.ignore()) moves += static_cast<char>(number);
    return moves;
  }

  int cost_of(const std::string& route) const {
    int total = 0;
    State state = start();
    for (const char way : moves_in(route)) {
      total += cost(state, way);
      state = move(state, way).value_or(state);
    }
    return total;
  }
};

// The standard fixes the generator's numbers but not its distributions', so none is used.
class Random {
 public:
  explicit Random(unsigned seed) : generator_(seed) {}

  int between(int least, int most) {
    return least + static_cast<int>(generator_() % static_cast<unsigned>(most - least + 1));
  }
  bool chance(int percent) { return between(1, 100) <= percent; }
  char one_of(std::string_view symbols) {
    return symbols[between(0, static_cast<int>(symbols.size()) - 1)];
  }
  Spot spot(int rows, int cols) { return {between(0, rows - 1), between(0, cols - 1)}; }

 private:
  std::mt19937 generator_;
};

// A rectangle of characters.
struct Sheet {
  int rows = 0;
  int cols = 0;
  std::string cells;

  static Sheet filled(int rows, int cols, char mark) {
    return {rows, cols, std::string(static_cast<std::size_t>(rows) * cols, mark)};
  }
  static Sheet read(std::istream& input, int rows, int cols) {
    Sheet sheet = filled(rows, cols, ' ');
    for (char& cell : sheet.cells) input >> cell;
    return sheet;
  }

  bool has(Spot spot) const {
    return spot.row >= 0 && spot.row < rows && spot.col >= 0 && spot.col < cols;
  }
  // A space, off the sheet.
  char at(Spot spot) const { return has(spot) ? cells[spot.row * cols + spot.col] : ' '; }
  void put(Spot spot, char mark) { cells[spot.row * cols + spot.col] = mark; }
  Spot find(char mark) const {
    const auto index = static_cast<int>(cells.find(mark));
    return {index / cols, index % cols};
  }

  // Gives about that percentage of the cells one of the marks.
  void sprinkle(std::string_view marks, int percent, Random& random) {
    for (char& cell : cells) {
      if (random.chance(percent)) cell = random.one_of(marks);
    }
  }
  // Puts each mark on a cell of its own.
  void put_each(std::string_view marks, Random& random) {
    for (const char mark : marks) {
      Spot spot = random.spot(rows, cols);
      while (marks.find(at(spot)) != std::string_view::npos) spot = random.spot(rows, cols);
      put(spot, mark);
    }
  }

  std::string text() const {
    std::string text;
    for (std::size_t at = 0; at < cells.size(); at += cols) text += cells.substr(at, cols) + '\n';
    return text;
  }
};

inline int read_number(std::istream& input) {
  int number = 0;
  input >> number;
  return number;
}

inline std::string line(const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) text += std::to_string(number) + ' ';
  text.back() = '\n';
  return text;
}

struct TwinKind {
  std::string_view id;
  // One valid case as judge input, with no terminator and a few thousand states at most.
  std::string (*random_case)(Random& random);
  // `variant` chooses among the settings that the text leaves open, if any.
  std::unique_ptr<Twin> (*read)(std::istream& input, unsigned variant);
  // No test takes more of its cases than this.
  unsigned most_cases = 150;
};

// Throws where there is none.
TwinKind twin_of(std::string_view id);

template <class T>
TwinKind kind_of(std::string_view id, unsigned most_cases = 150) {
  return {id, T::random_case,
          [](std::istream& input, unsigned /*variant*/) -> std::unique_ptr<Twin> {
            return std::make_unique<T>(input);
          },
          most_cases};
}

}  // namespace twins
