// POJ 2946 The Warehouse. Cross a poisoned floor to the exit by walking on crates and toppling them
// into bridges. A state is the walker's cell, the crates that still stand and the cells that fallen
// crates cover.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/rules.hpp"
#include "text/scanner.hpp"

namespace statewave {

class Warehouse {
 public:
  // Bit row * n + col stands for a cell.
  using Mask = std::uint64_t;

  struct State {
    Cell cell;
    Mask standing = 0;
    Mask fallen = 0;

    bool operator==(const State&) const = default;
  };

  static constexpr Slip falls_on_exit = "falls-on-exit";
  static constexpr Slip falls_on_fallen = "falls-on-fallen";
  static constexpr Slip old_cell_stays = "old-cell-stays";
  static constexpr std::array slips{falls_on_exit, falls_on_fallen, old_cell_stays};

  // The rules

  explicit Warehouse(Board board, Slip slip = {})
      : board_(std::move(board)), slip_(slip), exit_(board_.only('E', "exit")) {
    const Cell start = board_.pointer();
    if (board_[start] == '.') {
      throw InvalidBoard{message("start-on-floor", start.row + 1, start.col + 1)};
    }
  }

  const Board& board() const { return board_; }
  Cell goal_cell() const { return exit_; }
  bool is_goal(const State& state) const { return state.cell == exit_; }

  State start() const {
    State state{board_.pointer()};
    for (int index = 0; index < board_.grid.size(); ++index) {
      if (crate.has(board_.marks[index])) state.standing |= Mask{1} << index;
    }
    return state;
  }

  Move<State> move(const State& state, Direction direction) const {
    const Cell next = step(state.cell, direction);
    if (!board_.grid.contains(next)) return Refusal{"edge", next};
    if (next == exit_ || has(state.standing | state.fallen, next)) {
      return State{next, state.standing, state.fallen};
    }
    if (!has(state.standing, state.cell)) return Refusal{"poisoned-floor", next};
    return topple(state, direction);
  }

  // The key

  std::vector<Field> fields() const {
    return {{"standing", board_.grid.size()}, {"fallen", board_.grid.size()}};
  }
  static Configuration pack(const State& state) { return {state.standing, state.fallen}; }
  static State unpack(Cell cell, const Configuration& crates) {
    return {cell, crates[0], crates[1]};
  }

  std::vector<Cell> cells_of(const State& /*state*/, int /*field*/, int bit) const {
    return {board_.grid.cell(bit)};
  }

  // The classic solution: the board as a string, in a chained hash table

  std::vector<Message> classic(const State& state) const {
    std::string text;
    for (int index = 0; index < board_.grid.size(); ++index)
      text += classic_mark(pack(state), index);
    return {message("board-string", text), message("string-hash", classic_hash(pack(state))),
            message("hash-bucket", bucket(pack(state)), classic_buckets)};
  }

  std::uint32_t bucket(const Configuration& crates) const {
    return classic_hash(crates) % classic_buckets;
  }

  // The picture

  static constexpr Mark crate{"crate", "234", Placement::anywhere, true};
  static constexpr std::array palette{Mark{"floor", ".", Placement::ground}, crate,
                                      Mark{"exit", "E", Placement::once},
                                      Mark{"start", "@", Placement::pointer, true}};

  std::vector<Piece> pieces(const State& state) const {
    std::vector<Piece> pieces;
    for (int index = 0; index < board_.grid.size(); ++index) {
      const Cell cell = board_.grid.cell(index);
      if (has(state.standing, cell)) pieces.push_back(piece(cell, board_[cell]));
      if (has(state.fallen, cell)) pieces.push_back(piece(cell, '1'));
    }
    pieces.push_back(piece(state.cell, '@'));
    return pieces;
  }

  // The judge's format

  static constexpr Judge judge{.id = "warehouse",
                               .header_numbers = 3,
                               .terminator = "0 0 0",
                               .sides = {1, 8, true},
                               .time_limit_ms = 1000,
                               .memory_limit_mb = 64};

  static Board read(Scanner& input) {
    const int n = input.number("n", judge.sides.least, judge.sides.most);
    const int row = input.number("row", 1, n);
    const int col = input.number("col", 1, n);
    Board board = input.rows({n, n}, palette, "e");
    std::ranges::replace(board.marks, 'e', 'E');
    board.point_at({row - 1, col - 1});
    return board;
  }

  static std::string write(const Board& board) {
    const Cell start = board.pointer();
    return line_of(board.grid.rows, start.row + 1, start.col + 1) + board.lines();
  }

  static std::string answer(const Outcome& outcome) { return outcome.steps_or("Impossible."); }

 private:
  static constexpr std::uint32_t classic_buckets = 100'003;

  Mask bit(Cell cell) const { return Mask{1} << board_.grid.index(cell); }
  bool has(Mask mask, Cell cell) const { return (mask & bit(cell)) != 0; }

  Move<State> topple(const State& state, Direction direction) const {
    const int height = board_[state.cell] - '0';
    State after{step(state.cell, direction), state.standing & ~bit(state.cell), state.fallen};
    for (int reach = 1; reach <= height; ++reach) {
      const Cell under = step(state.cell, direction, reach);
      if (!board_.grid.contains(under)) return Refusal{"crate-hits-edge", under, height};
      if (under == exit_ && slip_ != falls_on_exit)
        return Refusal{"crate-hits-exit", under, height};
      if (has(state.standing, under)) return Refusal{"crate-hits-standing", under, height};
      if (has(state.fallen, under) && slip_ != falls_on_fallen) {
        return Refusal{"crate-hits-fallen", under, height};
      }
      after.fallen |= bit(under);
    }
    if (slip_ == old_cell_stays) after.fallen |= bit(state.cell);
    return after;
  }

  char classic_mark(const Configuration& crates, int index) const {
    if ((crates[0] >> index & 1) != 0) return board_.marks[index];
    return (crates[1] >> index & 1) != 0 || board_.marks[index] == 'E' ? '1' : '.';
  }

  std::uint32_t classic_hash(const Configuration& crates) const {
    std::uint32_t hash = 0;
    for (int index = 0; index < board_.grid.size(); ++index) {
      hash = hash * 131 + classic_mark(crates, index);
    }
    return hash & 0x7FFFFFFF;
  }

  Board board_;
  Slip slip_;
  Cell exit_;
};

}  // namespace statewave
