#include "generate/oddity.hpp"

#include "edit/whole_board.hpp"

namespace statewave {
namespace {

bool has_corner_goal(const PuzzleKind& kind) {
  return find_mark(kind.palette, Placement::corner) != nullptr;
}

}  // namespace

std::optional<std::string_view> oddity_of(const PuzzleKind& kind) {
  if (kind.judge.border != 0) return "no-border";
  if (has_corner_goal(kind)) return "goal-covered";
  return std::nullopt;
}

bool is_unusual(const Board& board, const PuzzleKind& kind) {
  if (has_corner_goal(kind) && board.marks[0] != ground_of(kind.palette)) return true;
  Board bordered = board;
  draw_border(bordered, kind.judge);
  return bordered.marks != board.marks;
}

}  // namespace statewave
