#include "generate/random_board.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "edit/edit.hpp"
#include "edit/whole_board.hpp"

namespace statewave {
namespace {

void scatter(Board& board, std::string_view symbols, int percent, Random& random) {
  for (char& cell : board.marks) {
    if (random.below(100) < percent) cell = random.one_of(symbols);
  }
}

// One corridor that turns at each side, which is the longest way through a board. It may end in a
// room, where a body that has set out the wrong way can turn round.
void wind(Board& board, char wall, int margin, Random& random) {
  const int pitch = random.one_in(2) ? 2 + margin : random.between(2, 5);
  const auto [rows, cols] = board.grid;
  const int end = random.one_in(2) ? rows : rows - 1 - margin;
  for (int row = margin + pitch - 1, turn = 0; row < end; row += pitch, ++turn) {
    for (int col = margin + pitch - 1; col < cols; ++col) {
      board[{row, turn % 2 == 0 ? cols - 1 - col : col}] = wall;
    }
  }
}

// Up to `length` touching cells, none twice. At times it breaks through no wall.
std::vector<Cell> random_path(const Board& board, std::optional<char> wall, Cell first, int length,
                              Random& random) {
  std::vector<Cell> path{first};
  if (length > 1 && random.one_in(2)) wall.reset();
  for (int tries = 4 * length; std::ssize(path) < length && tries > 0; --tries) {
    const Cell next = step(path.back(), random.one_of(directions));
    if (!board.grid.contains(next) || board[next] == wall) continue;
    if (std::ranges::find(path, next) == path.end()) path.push_back(next);
  }
  return path;
}

void place(Board& board, Palette palette, const Mark& mark, Cell cell, Random& random) {
  const int most = static_cast<int>(mark.symbols.size());
  // Every other chain is as long as can be, since those have the most states.
  const int length = mark.placement == Placement::chain ? random.between(1, 2 * most) : 1;
  const auto path = random_path(board, wall_of(palette), cell, std::min(length, most), random);
  paint(board, palette, random.one_of(mark.symbols), path);
}

void lay_ground(Board& board, const Problem& problem, Style style, Random& random) {
  const auto wall = wall_of(problem.palette);
  // Between fixed corners a corridor is the same board every time, which is worth only one case.
  const bool is_fixed = find_mark(problem.palette, Placement::far_corner) != nullptr;
  const bool winds = wall && style.winds && (style.is_full || !is_fixed);
  // Marks that pair up by their place, as keys and doors do, use the same few symbols.
  const int variety = random.between(1, 12);
  // Where a body moves, it is the nearly empty boards that have the most states.
  int densest = random.one_in(5) ? 3 : 45;
  if (winds) densest = 0;
  for (const Mark& mark : problem.palette) {
    if (mark.placement != Placement::anywhere) continue;
    const int percent = random.between(0, densest);
    scatter(board, mark.symbols.substr(0, variety), percent, random);
    densest = 20;
  }
  if (winds) wind(board, *wall, problem.judge.border != 0 ? 1 : 0, random);
}

int levels_for(const Judge& judge, Style style, Random& random) {
  if (judge.most_levels == 1) return 1;
  const int side = std::min(judge.most_levels, std::max(style.grid.rows, style.grid.cols));
  return style.is_full ? side : random.between(1, side / 2 + 1);
}

}  // namespace

Board random_board(const Problem& problem, Style style, Random& random) {
  const Palette palette = problem.palette;
  const Judge& judge = problem.judge;
  std::vector<Board> levels(levels_for(judge, style, random),
                            Board::filled(style.grid, ground_of(palette)));
  for (Board& level : levels) lay_ground(level, problem, style, random);
  Board board = Board::joined(levels);
  const Grid grid = board.grid;
  if (!judge.step_limit.empty()) board.numbers[std::string(judge.step_limit)] = 1;
  if (style.has_border) draw_border(board, judge);
  open_ends(board, problem);

  // At times the things that stand once go to opposite ends, the last of the palette to the bottom.
  const bool far_apart = random.one_in(style.winds ? 2 : 3);
  int placed = 0;
  for (auto mark = palette.rbegin(); mark != palette.rend(); ++mark) {
    const Placement placement = mark->placement;
    if (placement != Placement::once && placement != Placement::chain &&
        placement != Placement::pointer) {
      continue;
    }
    Cell cell = random.cell(grid);
    const auto end = placed++ == 0 ? board.marks.rfind(ground_of(palette))
                                   : board.marks.find(ground_of(palette));
    if (far_apart && end != std::string::npos) cell = grid.cell(static_cast<int>(end));
    place(board, palette, *mark, cell, random);
  }
  open_ends(board, problem);
  return board;
}

void mutate(const Problem& problem, Board& board, Random& random) {
  const Palette palette = problem.palette;
  // The ground and the mark after it make up most of a board, so they get most of the changes.
  const Mark& mark = random.one_in(3) ? random.one_of(palette) : palette[random.below(2)];
  const Cell cell = random.cell(board.grid);
  place(board, palette, mark, cell, random);
}

void wall_in_goals(Board& board, const Puzzle& puzzle) {
  const Palette palette = puzzle.problem().palette;
  const auto wall = wall_of(palette);
  if (!wall) return;
  const Levels& levels = board.levels;
  for (const Cell goal : puzzle.space().goal_cells()) {
    for (const Way& way : puzzle.ways()) {
      const int level = levels.level_of(goal) - way.levels;
      const Cell from = levels.within(goal) - way.offset;
      if (!levels.has(level) || !board.level_grid().contains(from)) continue;
      char& mark = board[levels.on_sheet(level, from)];
      if (mark == ground_of(palette)) mark = *wall;
    }
  }
}

void open_ends(Board& board, const Problem& problem) {
  const Palette palette = problem.palette;
  for (const Mark& mark : palette) {
    if (mark.is_written() || problem.judge.may_wall_ends) continue;
    for (const Cell cell : cells_marked(board, palette, mark)) {
      if (board[cell] == wall_of(palette)) board[cell] = ground_of(palette);
    }
  }
}

}  // namespace statewave
