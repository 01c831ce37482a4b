#include "generate/random_board.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "edit/edit.hpp"
#include "edit/whole_board.hpp"

namespace statewave {
namespace {

// A palette lists its wall first of the marks that go anywhere.
std::optional<char> wall_of(Palette palette) {
  const Mark* mark = find_mark(palette, Placement::anywhere);
  return mark == nullptr || mark->moves ? std::nullopt : std::optional(mark->symbols.front());
}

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

void shuffle(Board& board, const Mark& mark, Random& random) {
  board.marks.replace(0, mark.symbols.size(), mark.symbols);
  for (int last = board.grid.size() - 1; last > 0; --last) {
    std::swap(board.marks[last], board.marks[random.below(last + 1)]);
  }
}

void lay_ground(Board& board, const PuzzleKind& kind, Style style, Random& random) {
  const auto wall = wall_of(kind.palette);
  const bool winds = wall && style.winds;
  // Marks that pair up by their place, as keys and doors do, use the same few symbols.
  const int variety = random.between(1, 12);
  // Where a body moves, it is the nearly empty boards that have the most states.
  int densest = random.one_in(5) ? 3 : 45;
  if (winds) densest = 0;
  for (const Mark& mark : kind.palette) {
    if (mark.placement != Placement::anywhere) continue;
    const int percent = random.between(0, densest);
    scatter(board, mark.symbols.substr(0, variety), percent, random);
    densest = 20;
  }
  if (winds) wind(board, *wall, kind.judge.border != 0 ? 1 : 0, random);
}

}  // namespace

Board random_board(const PuzzleKind& kind, Grid grid, Style style, Random& random) {
  const Palette palette = kind.palette;
  Board board = Board::filled(grid, ground_of(palette));
  if (!kind.judge.step_limit.empty()) board.numbers[std::string(kind.judge.step_limit)] = 1;
  lay_ground(board, kind, style, random);
  if (style.has_border) draw_border(board, kind.judge);
  free_corner(board, palette);

  // At times the things that stand once go to opposite ends, the last of the palette to the bottom.
  const bool far_apart = random.one_in(style.winds ? 2 : 3);
  int placed = 0;
  for (auto mark = palette.rbegin(); mark != palette.rend(); ++mark) {
    const Placement placement = mark->placement;
    if (placement == Placement::shuffled) shuffle(board, *mark, random);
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
  return board;
}

void mutate(Board& board, const PuzzleKind& kind, Random& random) {
  const Palette palette = kind.palette;
  // The ground and the mark after it make up most of a board, so they get most of the changes.
  const Mark& mark = random.one_in(3) ? random.one_of(palette) : palette[random.below(2)];
  const Cell cell = random.cell(board.grid);
  place(board, palette, mark, cell, random);
}

void wall_in(Board& board, Palette palette, Cell cell) {
  const auto wall = wall_of(palette);
  for (const Direction direction : directions) {
    const Cell beside = step(cell, direction);
    if (wall && board.grid.contains(beside) && board[beside] == ground_of(palette)) {
      board[beside] = *wall;
    }
  }
}

void free_corner(Board& board, Palette palette) {
  const bool has_corner = find_mark(palette, Placement::corner) != nullptr;
  if (has_corner && board.marks[0] == wall_of(palette)) board.marks[0] = ground_of(palette);
}

}  // namespace statewave
