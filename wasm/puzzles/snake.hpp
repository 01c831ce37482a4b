// Codeforces 225D Snake. Bring the head to the apple without meeting a wall or the body. A state is
// the head's cell and the body's shape: two bits a link, for the direction from each segment to the
// next, with the head's link lowest.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/rules.hpp"
#include "text/scanner.hpp"

namespace statewave {

class Snake {
 public:
  using Links = std::uint32_t;

  struct State {
    Cell cell;
    Links links = 0;

    bool operator==(const State&) const = default;
  };

  static constexpr Slip tail_blocks = "tail-blocks";
  static constexpr Slip body_ignored = "body-ignored";
  static constexpr std::array slips{tail_blocks, body_ignored};

  // The rules

  explicit Snake(const Board& board, Slip slip = {})
      : Snake(board, slip, board.only('@', "apple"), 3) {}

  const Board& board() const { return board_; }
  State start() const { return start_; }
  Cell goal_cell() const { return goal_; }
  bool is_goal(const State& state) const { return state.cell == goal_; }

  Move<State> move(const State& state, Direction direction) const {
    const Cell head = step(state.cell, direction);
    if (!board_.grid.contains(head)) return Refusal{"edge", head};
    if (board_[head] == '#') return Refusal{"wall", head};
    if (const auto segment = segment_ahead(state.links, direction)) {
      return Refusal{"head-hits-segment", head, *segment};
    }
    return State{head, slide(state.links, direction)};
  }

  // The segment, counting the head as 1, that a move would run into.
  std::optional<int> segment_ahead(Links links, Direction direction) const {
    // A step as one number, on a board too wide for the body to wrap round it.
    static constexpr std::array<int, 4> offsets{-32, 1, 32, -1};
    int from_target = -offsets[number_of(direction)];
    for (int segment = 2; segment <= last_in_the_way_; ++segment, links >>= 2) {
      from_target += offsets[links & 3];
      if (from_target == 0) return segment;
    }
    return std::nullopt;
  }

  // A new link points from the head back to where it was, and the tail's link drops off.
  Links slide(Links links, Direction direction) const {
    return (links << 2 | number_of(opposite(direction))) & low_bits(2 * (length_ - 1));
  }

  // The key

  std::vector<Field> fields() const { return {{"links", length_ - 1, 2}}; }
  static Configuration pack(const State& state) { return {state.links}; }
  static State unpack(Cell cell, const Configuration& shape) {
    return {cell, static_cast<Links>(shape[0])};
  }

  // A link joins two segments.
  std::vector<Cell> cells_of(const State& state, int /*field*/, int link) const {
    const std::vector<Cell> cells = body(state);
    return {cells[link], cells[link + 1]};
  }

  static std::vector<Message> classic(const State& state) {
    return {message("links-table", state.cell.row, state.cell.col, state.links)};
  }

  // The picture

  static constexpr std::array palette{Mark{"empty", ".", Placement::ground}, Mark{"wall", "#"},
                                      Mark{"apple", "@", Placement::once},
                                      Mark{"snake", "123456789", Placement::chain, true}};

  std::vector<Piece> pieces(const State& state) const {
    std::vector<Piece> pieces;
    int segment = 0;
    for (const Cell cell : body(state)) pieces.push_back(piece(cell, digit(++segment)));
    return pieces;
  }

  // The judge's format

  static constexpr Judge judge{.id = "snake",
                               .header_numbers = 2,
                               .one_case = true,
                               .sides = {1, 15},
                               .time_limit_ms = 4000,
                               .memory_limit_mb = 256};

  static Board read(Scanner& input) {
    return input.rows(input.grid("n", "m", judge.sides), palette);
  }

  static std::string write(const Board& board) { return board.with_size(); }

  static std::string answer(const Outcome& outcome) { return outcome.steps_or("-1"); }

 protected:
  Snake(Board board, Slip slip, Cell goal, int shortest) : board_(std::move(board)), goal_(goal) {
    find_body(shortest);
    // The tail is never in the way: it leaves its cell as the head arrives.
    last_in_the_way_ = length_ - 1;
    if (slip == tail_blocks) last_in_the_way_ = length_;
    if (slip == body_ignored) last_in_the_way_ = 1;
  }

  static constexpr char digit(int segment) { return static_cast<char>('0' + segment); }

 private:
  static constexpr int longest = 9;

  std::vector<Cell> body(const State& state) const {
    std::vector<Cell> cells{state.cell};
    for (Links links = state.links; std::ssize(cells) < length_; links >>= 2) {
      cells.push_back(step(cells.back(), directions[links & 3]));
    }
    return cells;
  }

  void find_body(int shortest) {
    start_.cell = board_.only('1', "head");
    Cell ahead = start_.cell;
    for (int segment = 2; segment <= longest; ++segment) {
      const auto cell = board_.find_one(digit(segment), "segment");
      if (!cell) continue;
      if (segment != length_ + 1) {
        throw InvalidBoard{message("segment-missing", length_ + 1, segment), cell};
      }
      if (distance(ahead, *cell) != 1) {
        throw InvalidBoard{message("segment-apart", segment, length_), cell};
      }
      start_.links |= number_of(direction_between(ahead, *cell)) << 2 * (length_ - 1);
      ahead = *cell;
      length_ = segment;
    }
    if (length_ < shortest)
      throw InvalidBoard{message("snake-too-short", length_, shortest), ahead};
  }

  Board board_;
  Cell goal_;
  State start_;
  int length_ = 1;
  int last_in_the_way_ = 0;
};

}  // namespace statewave
