#include "generate/shrinker.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "edit/edit.hpp"
#include "edit/whole_board.hpp"
#include "generate/oddity.hpp"
#include "generate/random_board.hpp"
#include "generate/trial.hpp"

namespace statewave {
namespace {

// Boards this small are tried cell by cell. Larger ones get there by halves.
constexpr int finest_division = 24;

// A run of rows, or of columns.
struct Band {
  int first = 0;
  int count = 0;

  // Where a row or a column is once the band is gone, and where one was before.
  int after(int at) const { return at < first ? at : std::max(at - count, first); }
  int before(int at) const { return at < first ? at : at + count; }
};

// Halves, then quarters, and so on.
std::vector<Band> bands_of(int length) {
  std::vector<Band> bands;
  for (int count = length / 2; count > 0 && count * finest_division >= length; count /= 2) {
    for (int end = length; end > 0; end -= count) {
      bands.push_back({std::max(end - count, 0), count});
    }
  }
  return bands;
}

Board without(const Board& board, Palette palette, Band rows, Band cols) {
  const Grid grid{board.grid.rows - rows.count, board.grid.cols - cols.count};
  Board result = reframed(board, palette, {}, grid);
  for (int index = 0; index < grid.size(); ++index) {
    result.marks[index] =
        board[{rows.before(grid.cell(index).row), cols.before(grid.cell(index).col)}];
  }
  if (find_mark(palette, Placement::pointer) != nullptr) {
    result.point_at({std::min(rows.after(board.pointer().row), grid.rows - 1),
                     std::min(cols.after(board.pointer().col), grid.cols - 1)});
  }
  return result;
}

// Clears the marks that may stand anywhere from a block of cells.
Board cleared(Board board, Palette palette, Cell corner, int side) {
  for (const Mark& mark : palette) {
    if (mark.placement != Placement::anywhere) continue;
    for (int row = corner.row; row < std::min(corner.row + side, board.grid.rows); ++row) {
      for (int col = corner.col; col < std::min(corner.col + side, board.grid.cols); ++col) {
        if (mark.has(board[{row, col}])) board[{row, col}] = ground_of(palette);
      }
    }
  }
  return board;
}

// Moves a mark that stands once a cell nearer to the middle, which lets an edge be cut off later.
Board centred(Board board, Palette palette, char symbol, Direction direction) {
  const Cell from = board.grid.cell(static_cast<int>(board.marks.find(symbol)));
  const Cell to = step(from, direction);
  const Cell middle{board.grid.rows / 2, board.grid.cols / 2};
  if (distance(to, middle) < distance(from, middle)) paint(board, palette, symbol, {&to, 1});
  return board;
}

Board put_in_order(Board board, Palette palette, const Mark& mark, int symbol) {
  const Cell home = board.grid.cell(symbol);
  paint(board, palette, mark.symbols[symbol], {&home, 1});
  return board;
}

}  // namespace

Shrinker::Shrinker(const Puzzle& puzzle, Budget& budget)
    : kind_(puzzle.kind()), budget_(budget), board_(puzzle.board()) {
  plan();
}

const Board* Shrinker::next() {
  const bool stays_usual = !is_unusual(board_, kind_);
  while (tried_in_vain_ < changes_.size()) {
    ++tried_in_vain_;
    at_ %= changes_.size();
    offered_ = changes_[at_++](board_);
    if (stays_usual) draw_border(offered_, kind_.judge);
    free_corner(offered_, kind_.palette);
    if (offered_ == board_ || (stays_usual && is_unusual(offered_, kind_))) continue;
    if (const auto puzzle = fair_case(kind_, offered_)) {
      follow_step_limit(*puzzle);
      return &offered_;
    }
  }
  return nullptr;
}

void Shrinker::accept() {
  // A smaller board has new halves to try first. Otherwise the round goes on.
  if (offered_.grid != board_.grid) at_ = 0;
  board_ = offered_;
  tried_in_vain_ = 0;
  plan();
}

void Shrinker::plan() {
  changes_.clear();
  plan_cuts();
  plan_clearings();
  plan_simpler_marks();
}

void Shrinker::plan_cuts() {
  const auto cut = [&](Band rows, Band cols) {
    changes_.emplace_back([=, palette = kind_.palette](const Board& board) {
      return without(board, palette, rows, cols);
    });
  };
  const bool square = kind_.judge.sides.square;
  for (const Band rows : bands_of(board_.grid.rows)) {
    if (!square) cut(rows, {});
    for (const Band cols : bands_of(square ? board_.grid.cols : 0)) {
      if (cols.count == rows.count) cut(rows, cols);
    }
  }
  for (const Band cols : bands_of(square ? 0 : board_.grid.cols)) cut({}, cols);
}

void Shrinker::plan_clearings() {
  const auto [rows, cols] = board_.grid;
  const int longer = std::max(rows, cols);
  for (int side = longer; side > 0 && side * finest_division >= longer; side /= 2) {
    for (int row = 0; row < rows; row += side) {
      for (int col = 0; col < cols; col += side) {
        changes_.emplace_back([=, palette = kind_.palette](Board board) {
          return cleared(std::move(board), palette, {row, col}, side);
        });
      }
    }
  }
}

void Shrinker::plan_simpler_marks() {
  const Palette palette = kind_.palette;
  for (const Mark& mark : palette) {
    if (mark.placement == Placement::chain) {
      changes_.emplace_back([=](Board board) {
        board[chain_of(board, mark).back()] = ground_of(palette);
        return board;
      });
    }
    for (const Direction direction : directions) {
      if (mark.placement != Placement::once) break;
      changes_.emplace_back([=](Board board) {
        return centred(std::move(board), palette, mark.symbols.front(), direction);
      });
    }
    // Two at a time as well, since one trade of places may turn a solvable order unsolvable.
    const int count = mark.placement == Placement::shuffled ? std::ssize(mark.symbols) : 0;
    for (int pair = 0; pair < count * count; ++pair) {
      changes_.emplace_back([=](Board board) {
        board = put_in_order(std::move(board), palette, mark, pair / count);
        return put_in_order(std::move(board), palette, mark, pair % count);
      });
    }
  }
}

// A failure that hangs on the limit stays only if the limit keeps its distance from the answer.
void Shrinker::follow_step_limit(const Puzzle& puzzle) {
  if (kind_.judge.step_limit.empty()) return;
  const Trial before = try_out(*kind_.make(board_), UINT32_MAX, budget_);
  const Trial after = try_out(puzzle, UINT32_MAX, budget_);
  if (!before.route || !after.route) return;
  int& limit = offered_.numbers[std::string(kind_.judge.step_limit)];
  limit = std::max(1, limit + after.steps_or(0) - before.steps_or(0));
}

}  // namespace statewave
