// A stage for states that are numbered and have no place of their own: a cell for each, row by row.
#pragma once

#include <array>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/key.hpp"
#include "core/palette.hpp"

namespace statewave {

inline constexpr std::array sheet_palette{
    Mark{"floor", ".", Placement::ground}, Mark{"barred", "#"},
    Mark{"goal", "T", Placement::pointer}, Mark{"start", "S", Placement::pointer, true}};

// Rows are a power of ten long, so that a number can be found by eye.
inline Board sheet_of(int count, int start, int goal) {
  constexpr int longest_line = 48;
  int cols = count <= longest_line ? count : 10;
  while (count > 2 * cols * cols) cols *= 10;
  Board board = Board::filled({(count + cols - 1) / cols, cols}, gap);
  board.marks.replace(0, count, count, '.');
  board.pin('S', board.grid.cell(start));
  board.pin('T', board.grid.cell(goal));
  return board;
}

// What the rules of such states share.
class OnSheet {
 public:
  struct State {
    int index = 0;

    bool operator==(const State&) const = default;
  };

  explicit OnSheet(Board sheet)
      : sheet_(std::move(sheet)),
        start_{sheet_.grid.index(sheet_.pinned('S'))},
        goal_{sheet_.grid.index(sheet_.pinned('T'))} {}

  const Board& board() const { return sheet_; }
  std::vector<State> starts() const { return {start_}; }
  Cell goal_cell() const { return cell_of(goal_); }
  bool is_goal(const State& state) const { return state == goal_ && !is_barred(state); }

  Cell cell_of(const State& state) const { return sheet_.grid.cell(state.index); }
  bool has(int index) const {
    return index >= 0 && index < std::ssize(sheet_.marks) && sheet_.marks[index] != gap;
  }
  bool is_barred(const State& state) const { return sheet_.marks[state.index] == '#'; }

  static std::vector<Field> fields() { return {}; }
  static Configuration pack(const State& /*state*/) { return {}; }
  static State unpack(int index, const Configuration& /*nothing*/) { return {index}; }
  std::vector<Piece> pieces(const State& state) const { return {piece(cell_of(state), 'S')}; }

 protected:
  // For a puzzle whose moves can all be undone.
  std::vector<State> open_goals() const {
    return is_barred(goal_) ? std::vector<State>() : std::vector{goal_};
  }

 private:
  Board sheet_;
  State start_;
  State goal_;
};

}  // namespace statewave
