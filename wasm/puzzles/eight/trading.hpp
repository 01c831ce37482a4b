// Editing and sampling for a board on which every mark stands once, so that cells can only trade
// places.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/problem.hpp"

namespace statewave::trading {

// The symbol goes to the stroke's last cell, and what was there goes where the symbol was.
inline void trade(Board& board, Palette /*palette*/, char symbol, std::span<const Cell> stroke) {
  const auto from = board.marks.find(symbol);
  if (stroke.empty() || !board.grid.contains(stroke.back()) || from == std::string::npos) return;
  std::swap(board.marks[from], board[stroke.back()]);
}

template <class Game>
Board in_order(const Problem& problem) {
  Board board = Board::filled(Game::grid, ground_of(problem.palette));
  for (int place = 0; place < Game::tiles; ++place) {
    board[Game::cell_of(Game::goal, place)] =
        static_cast<char>('0' + Game::tile_at(Game::goal.order, place));
  }
  return board;
}

// Hardly any shuffle has a short answer, so every other board is a few slides from its order.
template <class Game>
Board random_order(const Problem& problem, Style /*style*/, Random& random) {
  Board board = in_order<Game>(problem);
  if (random.one_in(2)) {
    for (int last = board.grid.size() - 1; last > 0; --last) {
      std::swap(board.marks[last], board.marks[random.below(last + 1)]);
    }
    return board;
  }
  Cell blank = Game::goal.cell;
  for (int slides = random.between(1, 100); slides > 0; --slides) {
    const Cell next = step(blank, random.one_of(directions));
    if (board.grid.contains(next)) std::swap(board[next], board[std::exchange(blank, next)]);
  }
  return board;
}

inline void trade_any(const Problem& /*problem*/, Board& board, Random& random) {
  const Cell first = random.cell(board.grid);
  std::swap(board[first], board[random.cell(board.grid)]);
}

// Two tiles go home at a time, since one trade may turn a solvable order unsolvable.
template <class Game>
std::vector<Change> homecomings(const Problem& problem, const Board& /*board*/) {
  const Palette palette = problem.palette;
  const int tiles = static_cast<int>(palette.back().symbols.size());
  std::vector<Change> changes;
  changes.reserve(palette.back().symbols.size() * palette.back().symbols.size());
  for (int pair = 0; pair < tiles * tiles; ++pair) {
    changes.emplace_back([=, solved = in_order<Game>(problem)](Board board) {
      for (const int tile : {pair / tiles, pair % tiles}) {
        const Cell home = solved.only(palette.back().symbols[tile], "tile");
        trade(board, palette, palette.back().symbols[tile], {&home, 1});
      }
      return board;
    });
  }
  return changes;
}

template <class Game>
inline constexpr Editing editing{.manner = "trade", .paint = trade, .blank = in_order<Game>};
template <class Game>
inline constexpr Sampling sampling{random_order<Game>, trade_any, homecomings<Game>};

}  // namespace statewave::trading
