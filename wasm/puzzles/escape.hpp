// HDU 1429 胜利大逃亡(续). Collect keys, open doors and reach the exit in fewer than t steps. A
// state is the cell and the set of keys held, so a cell is visited once for each set of keys.
#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <utility>

#include "core/rules.hpp"
#include "text/scanner.hpp"

namespace statewave {

class Escape {
 public:
  // Bit 0 stands for key a.
  using Keys = std::uint32_t;
  static constexpr int letters = 10;

  struct State {
    Cell cell;
    Keys keys = 0;

    bool operator==(const State&) const = default;
  };

  static constexpr Slip limit_allowed = "limit-allowed";
  static constexpr Slip key_toggled = "key-toggled";
  static constexpr Slip start_blocks = "start-blocks";
  static constexpr Slip doors_ignored = "doors-ignored";
  static constexpr std::array slips{limit_allowed, key_toggled, start_blocks, doors_ignored};

  // The rules

  explicit Escape(Board board, Slip slip = {})
      : board_(std::move(board)),
        slip_(slip),
        start_(board_.only('@', "start")),
        exit_(board_.only('^', "exit")) {}

  const Board& board() const { return board_; }
  State start() const { return {start_}; }
  Cell goal_cell() const { return exit_; }
  bool is_goal(const State& state) const { return state.cell == exit_; }

  Move<State> move(const State& state, Direction direction) const {
    const Cell next = step(state.cell, direction);
    if (!board_.grid.contains(next)) return Refusal{"edge", next};
    const char mark = board_[next];
    if (mark == '*') return Refusal{"wall", next};
    const bool is_locked = (needed_for(mark) & ~state.keys) != 0;
    if (is_locked && slip_ != doors_ignored) return Refusal{"door-locked", next, mark - 'A'};
    if (mark == '@' && slip_ == start_blocks) return Refusal{"taken-for-wall", next};
    if (slip_ == key_toggled) return State{next, state.keys ^ given_by(mark)};
    return State{next, state.keys | given_by(mark)};
  }

  static constexpr Keys given_by(char mark) { return bit_for(mark, 'a'); }
  static constexpr Keys needed_for(char mark) { return bit_for(mark, 'A'); }

  // The search ignores t. Only the answer looks at it.
  bool is_too_late(int steps) const {
    const int limit = board_.numbers.at("t");
    return slip_ == limit_allowed ? steps > limit : steps >= limit;
  }

  // The key

  static std::vector<Field> fields() { return {{"keys", letters}}; }
  static Configuration pack(const State& state) { return {state.keys}; }
  static State unpack(Cell cell, const Configuration& keys) {
    return {cell, static_cast<Keys>(keys[0])};
  }

  // A bit speaks of the keys and the doors of its letter.
  std::vector<Cell> cells_of(const State& /*state*/, int /*field*/, int bit) const {
    std::vector<Cell> cells;
    for (int index = 0; index < board_.grid.size(); ++index) {
      if (letter_of(board_.marks[index]) == 1U << bit) cells.push_back(board_.grid.cell(index));
    }
    return cells;
  }

  static std::vector<Message> classic(const State& state) {
    return {message("keys-table", state.cell.row, state.cell.col, state.keys)};
  }

  // The picture

  static constexpr std::array palette{Mark{"floor", ".", Placement::ground},
                                      Mark{"wall", "*"},
                                      Mark{"key", "abcdefghij", Placement::anywhere, true},
                                      Mark{"door", "ABCDEFGHIJ", Placement::anywhere, true},
                                      Mark{"exit", "^", Placement::once},
                                      Mark{"start", "@", Placement::once, true}};

  // A key that is held, and a door that it opens, have a + after their letter.
  std::vector<Piece> pieces(const State& state) const {
    std::vector<Piece> pieces;
    for (int index = 0; index < board_.grid.size(); ++index) {
      const Keys letter = letter_of(board_.marks[index]);
      if (letter == 0) continue;
      pieces.push_back(piece(board_.grid.cell(index), board_.marks[index]));
      if ((state.keys & letter) != 0) pieces.back().mark += '+';
    }
    pieces.push_back(piece(state.cell, '@'));
    return pieces;
  }

  // The judge's format

  static constexpr Judge judge{.id = "escape",
                               .header_numbers = 3,
                               .separator = "\n",
                               .sides = {2, 20},
                               .step_limit = "t",
                               .time_limit_ms = 2000,
                               .memory_limit_mb = 32};

  static Board read(Scanner& input) {
    const Grid grid = input.grid("n", "m", judge.sides);
    const int limit = input.number("t", 1, INT_MAX);
    Board board = input.rows(grid, palette);
    board.numbers["t"] = limit;
    return board;
  }

  static std::string write(const Board& board) {
    return line_of(board.grid.rows, board.grid.cols, board.numbers.at("t")) + board.lines();
  }

  std::string answer(const Outcome& outcome) const {
    const bool late = outcome.route && is_too_late(static_cast<int>(outcome.route->size()));
    return late ? "-1" : outcome.steps_or("-1");
  }

 private:
  static constexpr Keys bit_for(char mark, char first) {
    return mark >= first && mark < first + letters ? Keys{1} << (mark - first) : 0;
  }
  static constexpr Keys letter_of(char mark) { return given_by(mark) | needed_for(mark); }

  Board board_;
  Slip slip_;
  Cell start_;
  Cell exit_;
};

}  // namespace statewave
