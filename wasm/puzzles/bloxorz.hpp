// POJ 3322 Bloxorz I. Roll a 1×1×2 block until it stands on the goal. A state is the block's top
// left cell and one of three poses.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/rules.hpp"
#include "text/scanner.hpp"

namespace statewave {

class Bloxorz {
 public:
  enum class Pose : std::uint8_t { upright, in_row, in_column };

  struct State {
    Cell cell;
    Pose pose = Pose::upright;

    bool operator==(const State&) const = default;
  };

  static constexpr Slip stands_on_fragile = "stands-on-fragile";
  static constexpr Slip fragile_is_hole = "fragile-is-hole";
  static constexpr Slip one_end_checked = "one-end-checked";
  static constexpr Slip any_pose_wins = "any-pose-wins";
  static constexpr Slip either_end_wins = "either-end-wins";
  static constexpr std::array slips{stands_on_fragile, fragile_is_hole, one_end_checked,
                                    any_pose_wins, either_end_wins};

  // The rules

  explicit Bloxorz(Board board, Slip slip = {})
      : board_(std::move(board)),
        also_hole_(slip == fragile_is_hole ? 'E' : '#'),
        checks_far_end_(slip != one_end_checked),
        breaks_fragile_(slip != stands_on_fragile),
        wins_lying_(slip == any_pose_wins || slip == either_end_wins),
        far_end_wins_(slip == either_end_wins),
        start_(find_block(board_)),
        goal_(board_.only('O', "goal")) {}

  const Board& board() const { return board_; }
  State start() const { return start_; }
  Cell goal_cell() const { return goal_; }

  bool is_goal(const State& state) const {
    if (far_end_wins_ && far_end(state) == goal_) return true;
    return state.cell == goal_ && (state.pose == Pose::upright || wins_lying_);
  }

  Move<State> move(const State& state, Direction direction) const {
    const State next = rolled(state, direction);
    const Cell end = far_end(next);
    if (!board_.grid.contains(next.cell)) return Refusal{"block-off-board", next.cell};
    if (!board_.grid.contains(end)) return Refusal{"block-off-board", end};
    if (is_hole(next.cell)) return Refusal{"block-on-hole", next.cell};
    if (is_hole(end) && checks_far_end_) return Refusal{"block-on-hole", end};
    if (next.pose == Pose::upright && board_[end] == 'E' && breaks_fragile_) {
      return Refusal{"block-on-fragile", end};
    }
    return next;
  }

  static Cell far_end(const State& state) {
    return {state.cell.row + (state.pose == Pose::in_column ? 1 : 0),
            state.cell.col + (state.pose == Pose::in_row ? 1 : 0)};
  }

  static std::optional<Reason> why_no_way(bool goal_covered) {
    if (goal_covered) return Reason{"never-upright"};
    return std::nullopt;
  }

  // The key

  static std::vector<Field> fields() { return {{"pose", 1, 2}}; }
  static Configuration pack(const State& state) { return {static_cast<std::uint64_t>(state.pose)}; }
  static State unpack(Cell cell, const Configuration& pose) {
    return {cell, static_cast<Pose>(pose[0])};
  }

  static std::vector<Cell> cells_of(const State& state, int /*field*/, int /*part*/) {
    if (state.pose == Pose::upright) return {state.cell};
    return {state.cell, far_end(state)};
  }

  static std::vector<Message> classic(const State& state) {
    return {message("pose-table", state.cell.row, state.cell.col, pack(state)[0])};
  }

  // The picture

  static constexpr std::array palette{Mark{"floor", ".", Placement::ground}, Mark{"hole", "#"},
                                      Mark{"fragile", "E"}, Mark{"goal", "O", Placement::once},
                                      Mark{"block", "XX", Placement::chain, true}};

  static std::vector<Piece> pieces(const State& state) {
    if (state.pose == Pose::upright) return {piece(state.cell, 'X')};
    return {piece(state.cell, 'X'), piece(far_end(state), 'X')};
  }

  // The judge's format

  static constexpr Judge judge{.id = "bloxorz",
                               .header_numbers = 2,
                               .terminator = "0 0",
                               .sides = {3, 500},
                               .border = '#',
                               .time_limit_ms = 2000,
                               .memory_limit_mb = 64};

  static Board read(Scanner& input) {
    return input.rows(input.grid("R", "C", judge.sides), palette);
  }

  static std::string write(const Board& board) { return board.with_size(); }
  static std::string answer(const Outcome& outcome) { return outcome.steps_or("Impossible"); }

 private:
  // The cell is the block's top left one, so rolling up or left differs from rolling back.
  static State rolled(const State& state, Direction direction) {
    const bool sideways = direction == Direction::left || direction == Direction::right;
    const bool to_origin = direction == Direction::left || direction == Direction::up;
    const Pose lengthwise = sideways ? Pose::in_row : Pose::in_column;
    if (state.pose == Pose::upright) {
      return {step(state.cell, direction, to_origin ? 2 : 1), lengthwise};
    }
    if (state.pose == lengthwise) {
      return {step(state.cell, direction, to_origin ? 1 : 2), Pose::upright};
    }
    return {step(state.cell, direction), state.pose};
  }

  bool is_hole(Cell cell) const { return board_[cell] == '#' || board_[cell] == also_hole_; }

  static State find_block(const Board& board) {
    const std::vector<Cell> cells = board.find_first('X', 3);
    if (cells.empty()) throw InvalidBoard{message("missing-mark", "block", 'X')};
    if (cells.size() == 1) return {cells[0]};
    if (cells.size() > 2 || distance(cells[0], cells[1]) != 1) {
      throw InvalidBoard{message("not-a-block"), cells.back()};
    }
    return {cells[0], cells[0].row == cells[1].row ? Pose::in_row : Pose::in_column};
  }

  Board board_;
  // What the slips change, worked out once: comparing names would slow every move.
  char also_hole_;
  bool checks_far_end_;
  bool breaks_fragile_;
  bool wins_lying_;
  bool far_end_wins_;
  State start_;
  Cell goal_;
};

}  // namespace statewave
