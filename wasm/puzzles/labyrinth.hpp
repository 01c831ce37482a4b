// CSES 1193 Labyrinth. Walk from A to B. A state is a cell and nothing more, so each cell is
// visited once.
#pragma once

#include <array>
#include <utility>

#include "core/rules.hpp"
#include "text/scanner.hpp"

namespace statewave {

class Labyrinth {
 public:
  struct State {
    Cell cell;

    bool operator==(const State&) const = default;
  };

  static constexpr Slip only_floor = "only-floor";
  static constexpr Slip sides_swapped = "sides-swapped";
  // One of those that mistakes/bounds.hpp has for every puzzle.
  static constexpr Slip first_line_lost = "first-line-lost";
  static constexpr std::array slips{only_floor, sides_swapped, first_line_lost};

  // The rules

  explicit Labyrinth(Board board, Slip slip = {})
      : board_(std::move(board)),
        slip_(slip),
        start_(board_.only('A', "start")),
        end_(board_.only('B', "end")) {}

  const Board& board() const { return board_; }
  State start() const { return {start_}; }
  Cell goal_cell() const { return end_; }
  bool is_goal(const State& state) const { return state.cell == end_; }

  Move<State> move(const State& state, Direction direction) const {
    const Cell next = step(state.cell, direction);
    if (!board_.grid.contains(next)) return Refusal{"edge", next};
    if (board_[next] == '#') return Refusal{"wall", next};
    if (!slip_.empty() && slip_forbids(next)) return Refusal{"taken-for-wall", next};
    return State{next};
  }

  // The key

  static std::vector<Field> fields() { return {}; }
  static Configuration pack(const State& /*state*/) { return {}; }
  static State unpack(Cell cell, const Configuration& /*nothing*/) { return {cell}; }
  static std::vector<Cell> cells_of(const State& /*state*/, int /*field*/, int /*part*/) {
    return {};
  }

  static std::vector<Message> classic(const State& state) {
    return {message("cell-table", state.cell.row, state.cell.col)};
  }

  // The picture

  static constexpr std::array palette{Mark{"floor", ".", Placement::ground}, Mark{"wall", "#"},
                                      Mark{"end", "B", Placement::once},
                                      Mark{"start", "A", Placement::once, true}};

  static std::vector<Piece> pieces(const State& state) { return {piece(state.cell, 'A')}; }

  // The judge's format

  static constexpr Judge judge{.id = "labyrinth",
                               .header_numbers = 2,
                               .one_case = true,
                               .sides = {1, 1000},
                               .route_letters = "URDL",
                               .time_limit_ms = 1000,
                               .memory_limit_mb = 512};

  static Board read(Scanner& input) {
    return input.rows(input.grid("n", "m", judge.sides), palette);
  }

  static std::string write(const Board& board) { return board.with_size(); }

  static std::string answer(const Outcome& outcome) {
    return outcome.route ? "YES\n" + outcome.steps_or("") + '\n' + *outcome.route : "NO";
  }

 private:
  bool slip_forbids(Cell cell) const {
    if (slip_ == only_floor) return board_[cell] != '.';
    return slip_ == sides_swapped && !Grid{board_.grid.cols, board_.grid.rows}.contains(cell);
  }

  Board board_;
  Slip slip_;
  Cell start_;
  Cell end_;
};

}  // namespace statewave
