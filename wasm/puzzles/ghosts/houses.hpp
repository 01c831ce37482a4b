// Random houses that keep the statement's promises: the corridors are connected, so are the walls,
// and every 2×2 block holds a wall.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "engine/problem.hpp"

namespace statewave::ghosts {

// Whether all the walls, or all the other cells, hang together.
inline bool is_connected(const Board& board, bool of_walls) {
  std::string marks = board.marks;
  const auto is_part = [&](char mark) { return mark != 0 && (mark == '#') == of_walls; };
  const auto first = std::ranges::find_if(marks, is_part);
  if (first == marks.end()) return false;
  std::vector<Cell> stack{board.grid.cell(static_cast<int>(first - marks.begin()))};
  while (!stack.empty()) {
    const Cell cell = stack.back();
    stack.pop_back();
    if (!board.grid.contains(cell) || !is_part(marks[board.grid.index(cell)])) continue;
    marks[board.grid.index(cell)] = 0;
    for (const Direction direction : directions) stack.push_back(step(cell, direction));
  }
  return std::ranges::none_of(marks, is_part);
}

inline bool is_house(const Board& board) {
  for (int index = 0; index < board.grid.size(); ++index) {
    const Cell cell = board.grid.cell(index);
    if (!board.grid.contains(cell + Cell{1, 1})) continue;
    const std::array block{board[cell], board[cell + Cell{0, 1}], board[cell + Cell{1, 0}],
                           board[cell + Cell{1, 1}]};
    if (std::ranges::count(block, '#') == 0) return false;
  }
  return is_connected(board, true) && is_connected(board, false);
}

// A wall may go if the corridor then gains a dead end that touches it nowhere else.
inline bool may_open(const Board& board, Cell cell, Direction onwards) {
  const Cell ahead = step(cell, onwards);
  const Direction side = directions[number_of(onwards) ^ 1];
  const std::array around{ahead, step(ahead, side), step(ahead, opposite(side)), step(cell, side),
                          step(cell, opposite(side))};
  return board[cell] == '#' && std::ranges::all_of(around, [&](Cell each) {
           return board.grid.contains(each) && board[each] == '#';
         });
}

inline Board random_house(const Problem& /*problem*/, Style style, Random& random) {
  Board board = Board::filled(style.grid, '#');
  std::vector<Cell> open{random.cell({style.grid.rows - 2, style.grid.cols - 2}) + Cell{1, 1}};
  board[open.front()] = '.';
  for (int tries = 30 * style.grid.size(); tries > 0; --tries) {
    const Direction onwards = random.one_of(directions);
    const Cell next = step(random.one_of(open), onwards);
    if (may_open(board, next, onwards)) board[open.emplace_back(next)] = '.';
  }
  const int count = style.is_full ? 3 : random.between(1, 3);
  for (int ghost = 0; ghost < count; ++ghost) {
    for (const char first : {'a', 'A'})
      board[random.one_of(open)] = static_cast<char>(first + ghost);
  }
  return board;
}

inline Board without_line(const Board& board, int Cell::* side, int line) {
  const bool is_row = side == &Cell::row;
  Board smaller{{board.grid.rows - (is_row ? 1 : 0), board.grid.cols - (is_row ? 0 : 1)}};
  for (int index = 0; index < board.grid.size(); ++index) {
    if (board.grid.cell(index).*side != line) smaller.marks += board.marks[index];
  }
  return smaller;
}

// A letter on the cell first steps that way, if there is room.
inline Board walled_up(Board board, Cell cell, Direction way) {
  const Cell next = step(cell, way);
  if (board.grid.contains(next) && board[next] == '.' && board[cell] != '#')
    board[next] = board[cell];
  board[cell] = '#';
  return board;
}

// Taking walls away would break the promises, so a house shrinks by losing ghosts, lines and the
// ends of its corridors.
inline std::vector<Change> smaller_houses(const Problem& /*problem*/, const Board& board) {
  std::vector<Change> changes;
  for (const char ghost : {'c', 'b'}) {
    changes.emplace_back([=](Board house) {
      for (const int mark : {+ghost, ghost - 'a' + 'A'})
        std::ranges::replace(house.marks, mark, '.');
      return house;
    });
  }
  for (int line = 1; line < std::max(board.grid.rows, board.grid.cols) - 1; ++line) {
    for (const auto side : {&Cell::row, &Cell::col}) {
      if (line >= Cell{board.grid.rows, board.grid.cols}.*side) continue;
      changes.emplace_back([=](const Board& house) { return without_line(house, side, line); });
    }
  }
  for (int index = 0; index < board.grid.size(); ++index) {
    if (board.marks[index] == '#') continue;
    for (const Direction way : directions) {
      changes.emplace_back(
          [=](const Board& house) { return walled_up(house, house.grid.cell(index), way); });
    }
  }
  return changes;
}

}  // namespace statewave::ghosts
