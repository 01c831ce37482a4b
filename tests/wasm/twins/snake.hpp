// Codeforces 225D. The rest of a state is a sheet that holds only the snake's digits.
#pragma once

#include "twins/twin.hpp"

namespace twins {

class Snake final : public Twin {
 public:
  explicit Snake(std::istream& input) {
    const int rows = read_number(input);
    const int cols = read_number(input);
    board_ = Sheet::read(input, rows, cols);
    for (const char cell : board_.cells) {
      if (is_segment(cell) && cell > tail_) tail_ = cell;
    }
  }

  static std::string random_case(Random& random) {
    while (true) {
      const int rows = random.between(1, 15);
      const int cols = random.between(1, 15);
      // A long snake on a large board has too many states for a twin.
      const char tail = random.one_of(rows * cols <= 40 ? "3456789" : "345");
      Sheet board = Sheet::filled(rows, cols, '.');
      if (!lay_snake(board, tail, random)) continue;
      const int walls = random.between(0, 35);
      for (char& cell : board.cells) {
        if (cell == '.' && random.chance(walls)) cell = '#';
      }
      const Spot apple = random.spot(rows, cols);
      if (is_segment(board.at(apple))) continue;
      board.put(apple, '@');
      return line({rows, cols}) + board.text();
    }
  }

  State start() const override {
    State state{board_.find('1'), board_.cells};
    for (char& cell : state.rest) {
      if (!is_segment(cell)) cell = '.';
    }
    return state;
  }

  bool is_goal(const State& state) const override { return board_.at(state.spot) == '@'; }

  std::optional<State> move(const State& state, char move) const override {
    const Spot head = state.spot.towards(move);
    if (!board_.has(head) || board_.at(head) == '#') return std::nullopt;
    // The body moves first, which is what frees the tail's cell.
    Sheet body{board_.rows, board_.cols, state.rest};
    for (char& cell : body.cells) {
      if (cell != '.') cell = cell == tail_ ? '.' : static_cast<char>(cell + 1);
    }
    if (body.at(head) != '.') return std::nullopt;
    body.put(head, '1');
    return State{head, body.cells};
  }

  std::string answer(int /*case_number*/, const std::optional<std::string>& route) const override {
    return route ? std::to_string(route->size()) : "-1";
  }

 private:
  static bool is_segment(char cell) { return cell >= '1' && cell <= '9'; }

  static bool lay_snake(Sheet& board, char tail, Random& random) {
    Spot spot = random.spot(board.rows, board.cols);
    for (char segment = '1'; segment <= tail; ++segment) {
      for (int tries = 0; board.at(spot) != '.'; ++tries) {
        if (tries == 8) return false;
        const Spot next = spot.towards(random.one_of("URDL"));
        if (board.at(next) == '.') spot = next;
      }
      board.put(spot, segment);
    }
    return true;
  }

  Sheet board_;
  char tail_ = '1';
};

}  // namespace twins
