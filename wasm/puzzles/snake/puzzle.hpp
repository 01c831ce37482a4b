// The snake's facets, and how its body is found on a board.
#pragma once

#include <optional>
#include <vector>

#include "edit/whole_board.hpp"
#include "engine/space_of.hpp"
#include "generate/random_board.hpp"
#include "puzzles/snake/rules.hpp"

namespace statewave {
namespace snake {

inline constexpr PuzzleKind kind{"snake", by_painting, by_scattering};

constexpr char digit(int segment) { return static_cast<char>('0' + segment); }

// The cells of the digits from 1 on. Throws InvalidBoard.
inline std::vector<Cell> body_on(const Board& board, int shortest) {
  std::vector<Cell> body{board.only('1', "head")};
  for (int segment = 2; segment <= 9; ++segment) {
    const auto cell = board.find_one(digit(segment), "segment");
    if (!cell) continue;
    const int length = static_cast<int>(body.size());
    if (segment != length + 1)
      throw InvalidBoard{message("segment-missing", length + 1, segment), cell};
    if (distance(body.back(), *cell) != 1) {
      throw InvalidBoard{message("segment-apart", segment, length), cell};
    }
    body.push_back(*cell);
  }
  if (std::ssize(body) < shortest) {
    throw InvalidBoard{message("snake-too-short", body.size(), shortest), body.back()};
  }
  return body;
}

}  // namespace snake

// The set-wise search is compiled for boards of up to `side` rows and columns.
template <int side>
class SnakePuzzle : public Snake {
 public:
  using Snake::Snake;

  // A move goes one cell, whatever is in the way.
  int estimate(const State& state) const { return distance(state.cell, goal_cell()); }

  std::vector<Field> fields() const { return {{"links", length() - 1, 2}}; }
  static Configuration pack(const State& state) { return {state.links}; }
  static State unpack(Cell cell, const Configuration& shape) {
    return {cell, static_cast<Links>(shape[0])};
  }

  // A link joins two segments.
  static std::vector<Cell> cells_of(const State& state, int /*field*/, int link) {
    return {cell_of(state, link + 1), cell_of(state, link + 2)};
  }

  std::vector<Piece> pieces(const State& state) const {
    std::vector<Piece> pieces;
    for (int segment = 1; segment <= length(); ++segment) {
      pieces.push_back(piece(cell_of(state, segment), snake::digit(segment)));
    }
    return pieces;
  }

  static std::vector<Message> classic(const State& state) {
    return {message("links-table", state.cell.row, state.cell.col, state.links)};
  }

  std::optional<Reason> why_no_way(bool goal_covered) const {
    if (board()[goal_cell()] == '#') return Reason{"stone-on-exit"};
    if (goal_covered) return Reason{"body-on-exit"};
    return std::nullopt;
  }
};

}  // namespace statewave
