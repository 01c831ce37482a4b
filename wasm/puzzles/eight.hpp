// POJ 1077 Eight. Slide the tiles into order by moving the blank. A state is the blank's cell and
// the order of the eight tiles. No move changes whether that order is an odd or an even
// permutation, so half of all boards cannot be solved.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/rules.hpp"
#include "text/scanner.hpp"

namespace statewave {

class Eight {
 public:
  // The tiles row by row, skipping the blank: three bits each for 1 to 8, the first lowest.
  using Order = std::uint32_t;

  struct State {
    Cell cell;
    Order order = 0;

    bool operator==(const State&) const = default;
  };

  static constexpr Slip rows_wrap = "rows-wrap";
  static constexpr Slip blank_anywhere = "blank-anywhere";
  static constexpr Slip blank_counted = "blank-counted";
  static constexpr std::array slips{rows_wrap, blank_anywhere, blank_counted};

  // The rules

  explicit Eight(Board board, Slip slip = {})
      : board_(std::move(board)), slip_(slip), start_{board_.only('x', "blank")} {
    for (const char symbol : tile.symbols) board_.only(symbol, "tile");
    for (int place = 0; place < tiles; ++place) {
      start_.order |= static_cast<Order>(board_[cell_of(start_, place)] - '1') << 3 * place;
    }
    // Whether it counts as 0 or as 9, the blank changes the parity just when its place is odd.
    gives_up_ = slip == blank_counted && (inversions() + grid.index(start_.cell)) % 2 != 0;
  }

  const Board& board() const { return board_; }
  State start() const { return start_; }
  static Cell goal_cell() { return {2, 2}; }

  bool is_goal(const State& state) const {
    // An octal digit is three bits.
    return state.order == 076543210 && (state.cell == goal_cell() || slip_ == blank_anywhere);
  }

  Move<State> move(const State& state, Direction direction) const {
    Cell next = step(state.cell, direction);
    if (gives_up_) return Refusal{"taken-for-unsolvable", next};
    if (slip_ == rows_wrap && grid.index(next) >= 0) next = grid.cell(grid.index(next));
    if (!grid.contains(next)) return Refusal{"edge", next};
    // A tile that slides along a row keeps its place in the order. One that slides along a column
    // jumps over the two between.
    if (direction == Direction::up) return State{next, rotated(state.order, grid.index(next), 1)};
    if (direction == Direction::down) {
      return State{next, rotated(state.order, grid.index(state.cell), 2)};
    }
    return State{next, state.order};
  }

  // The goal has no inversions, and a tile that jumps over two others changes their number by 0
  // or 2.
  std::optional<Reason> why_no_way(bool /*goal_covered*/) const {
    if (inversions() % 2 == 0) return std::nullopt;
    return Reason{"odd-inversions", {text_of(inversions())}};
  }

  // The key

  static std::vector<Field> fields() { return {{"tiles", tiles, 3}}; }
  static Configuration pack(const State& state) { return {state.order}; }
  static State unpack(Cell cell, const Configuration& order) {
    return {cell, static_cast<Order>(order[0])};
  }

  static std::vector<Cell> cells_of(const State& state, int /*field*/, int place) {
    return {cell_of(state, place)};
  }

  // The classic solution: the board's rank among all permutations, by Cantor's expansion

  static std::vector<Message> classic(const State& state) {
    std::string digits(grid.size(), '9');
    for (const Piece& each : pieces(state)) digits[grid.index({each.row, each.col})] = each.mark[0];
    int rank = 0;
    for (auto at = digits.begin(); at != digits.end(); ++at) {
      const auto smaller = std::count_if(at, digits.end(), [&](char later) { return later < *at; });
      rank = static_cast<int>(rank * (digits.end() - at) + smaller);
    }
    return {message("permutation", digits), message("permutation-rank", rank)};
  }

  // The picture

  static constexpr Mark tile{"tile", "12345678", Placement::shuffled, true};
  static constexpr std::array palette{Mark{"blank", "x", Placement::ground}, tile};

  static std::vector<Piece> pieces(const State& state) {
    std::vector<Piece> pieces(tiles);
    for (int place = 0; place < tiles; ++place) {
      pieces[place] = piece(cell_of(state, place), tile.symbols[state.order >> 3 * place & 7]);
    }
    return pieces;
  }

  // The judge's format

  static constexpr Judge judge{.id = "eight",
                               .one_case = true,
                               .sides = {3, 3, true},
                               .route_letters = "urdl",
                               .accepts_detours = true,
                               .time_limit_ms = 1000,
                               .memory_limit_mb = 64};

  static Board read(Scanner& input) {
    Board board = input.loose_cells(grid, palette, "X0");
    std::ranges::replace_if(board.marks, [](char mark) { return !tile.has(mark); }, 'x');
    return board;
  }

  static std::string write(const Board& board) {
    std::string line;
    for (const char mark : board.marks) line += {mark, ' '};
    line.back() = '\n';
    return line;
  }

  static std::string answer(const Outcome& outcome) {
    return outcome.route ? spelled(*outcome.route, judge.route_letters) : "unsolvable";
  }

 private:
  static constexpr Grid grid{3, 3};
  static constexpr int tiles = 8;

  static Cell cell_of(const State& state, int place) {
    return grid.cell(place < grid.index(state.cell) ? place : place + 1);
  }

  // The pairs of tiles that have the larger first, at the start.
  int inversions() const {
    int pairs = 0;
    for (int later = 0; later < tiles; ++later) {
      for (int place = 0; place < later; ++place) {
        if (board_[cell_of(start_, place)] > board_[cell_of(start_, later)]) ++pairs;
      }
    }
    return pairs;
  }

  // Of the three tiles from `place` on, the first `count` go behind the others.
  static Order rotated(Order order, int place, int count) {
    const Order three = order >> 3 * place & 0777;
    const Order turned = (three >> 3 * count | three << (9 - 3 * count)) & 0777;
    return order ^ (three ^ turned) << 3 * place;
  }

  Board board_;
  Slip slip_;
  State start_;
  bool gives_up_ = false;
};

}  // namespace statewave
