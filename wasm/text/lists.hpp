// Values as a program writes them, and as LeetCode shows its input: `grid = [[0,1],[1,0]]`.
// Any brackets and quotation marks will do, so JSON, Python and C++ all read alike.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/scanner.hpp"

namespace statewave {

// A rectangle of marks of any length, as parts of the text that holds them.
struct Table {
  Grid grid;
  std::vector<std::string_view> cells;
};

// A list of rows. A row is a list of cells, or a string of them.
Table read_table(Scanner& input, int most_side);

// These two pass over the `name =` before their value, where there is one.

// A table with the palette's symbols for cells.
Board read_listed_board(Scanner& input, Sides sides, Palette palette);
// `[row, col]`, from 0.
Cell read_listed_cell(Scanner& input, std::string_view name, Grid grid);

// `quote` goes round each cell.
std::string as_list(const Board& board, std::string_view quote);

}  // namespace statewave
