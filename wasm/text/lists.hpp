// Values as a program writes them, and as LeetCode shows its input: `grid = [[0,1],[1,0]]`.
// Any brackets and quotation marks will do, so JSON, Python and C++ all read alike.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/judge.hpp"
#include "text/scanner.hpp"

namespace statewave {

// A rectangle of marks of any length, as parts of the text that holds them.
struct Table {
  Grid grid;
  std::vector<std::string_view> cells;
};

// A list of rows. A row is a list of cells, or a string of them.
Table read_table(Scanner& input, int most_side);

// The values of a case that has several. They are told apart by their order, so a value may have
// any name or none, but not another's.
class Arguments {
 public:
  Arguments(Scanner& input, const Judge& judge)
      : input_(input), names_{judge.keyword, judge.later_keywords[0], judge.later_keywords[1]} {}

  // The input, for the next value to be read from. Throws InvalidText.
  Scanner& next();

 private:
  Scanner& input_;
  std::array<std::string_view, 3> names_;
  std::size_t taken_ = 0;
};

// All these pass over the `name =` before their value, where there is one.

// A table with the palette's symbols for cells.
Board read_listed_board(Scanner& input, Sides sides, Palette palette);
// `[row, col]`, from 0.
Cell read_listed_cell(Scanner& input, std::string_view name, Grid grid);

// A number from `least` to `most`.
int read_listed_number(Scanner& input, std::string_view name, int least, int most);

// What a word of a case may be.
struct Spelling {
  std::string_view name;
  // Any, where this is empty.
  std::string_view alphabet;
  std::size_t least = 1;
  std::size_t most = 1;
};

// Throws InvalidText for a part of the input that is no such word.
std::string spelled_as(const Scanner& input, std::string_view word, const Spelling& spelling);
// A word, with or without quotation marks, and a list of from 1 to `most` of them.
std::string read_listed_word(Scanner& input, const Spelling& spelling);
std::vector<std::string> read_listed_words(Scanner& input, const Spelling& spelling,
                                           std::size_t most);
std::string as_list(std::span<const std::string> words);

// `quote` goes round each cell.
std::string as_list(const Board& board, std::string_view quote);

}  // namespace statewave
