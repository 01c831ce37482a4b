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

inline Board in_order(const Problem& problem) {
  const int side = problem.judge.sides.most;
  return {{side, side}, std::string(problem.palette.back().symbols) + ground_of(problem.palette)};
}

// Hardly any shuffle has a short answer, so every other board is a few slides from its order.
inline Board random_order(const Problem& problem, Style /*style*/, Random& random) {
  Board board = in_order(problem);
  if (random.one_in(2)) {
    for (int last = board.grid.size() - 1; last > 0; --last) {
      std::swap(board.marks[last], board.marks[random.below(last + 1)]);
    }
    return board;
  }
  Cell blank = board.grid.cell(board.grid.size() - 1);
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
inline std::vector<Change> homecomings(const Problem& problem, const Board& /*board*/) {
  const Palette palette = problem.palette;
  const int tiles = static_cast<int>(palette.back().symbols.size());
  std::vector<Change> changes;
  changes.reserve(palette.back().symbols.size() * palette.back().symbols.size());
  for (int pair = 0; pair < tiles * tiles; ++pair) {
    changes.emplace_back([=](Board board) {
      for (const int tile : {pair / tiles, pair % tiles}) {
        const Cell home = board.grid.cell(tile);
        trade(board, palette, palette.back().symbols[tile], {&home, 1});
      }
      return board;
    });
  }
  return changes;
}

inline constexpr Editing editing{.manner = "trade", .paint = trade, .blank = in_order};
inline constexpr Sampling sampling{random_order, trade_any, homecomings};

}  // namespace statewave::trading
