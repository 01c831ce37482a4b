// Reads numbers and rows from judge input, as scanf would, but says exactly what is wrong and
// where. Spaces may separate the cells of a row and rows may share a line; a row never spans lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/board.hpp"
#include "core/palette.hpp"
#include "text/symbol_set.hpp"

namespace statewave {

// Thrown by the scanner: why the text is not in the problem's format.
struct InvalidText {
  Message cause;
  std::size_t offset = 0;
};

// A place where the format says how many items follow.
struct Listing {
  // A board's rows, cells as pairs of numbers, or a board's cells with no rows.
  enum class Item : std::uint8_t { row, pair, loose_cell };
  enum class Then : std::uint8_t { next_case, count };

  Item item = Item::row;
  int count = 0;
  // Where the count is written, or else where its case begins, and where the items begin.
  std::size_t count_at = 0;
  std::size_t begin = 0;
  // Of a board: its columns and its symbols.
  int width = 0;
  std::string alphabet = {};
  // Of pairs: the code of a wrong count, and what comes after them.
  Message if_wrong = {};
  Then then = Then::next_case;
};

// What may stand between loose cells: blanks, and the punctuation of a list in a program.
inline constexpr std::string_view list_separators = " \n,[]{}";

// How many numbers the first line opens with.
int leading_numbers(std::string_view text);

// The fault of a cell that holds no mark of the palette's.
Message unknown_mark(std::string_view found, Palette palette);

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  // Moves to the next case, past any terminators. False at the end of the text.
  bool next_case(std::string_view terminator);

  // A number from `least` to `most`. `name` is what the statement calls it.
  int number(std::string_view name, int least, int most, std::string_view ends = " \n");
  // Two numbers: the rows and the columns.
  Grid grid(std::string_view rows_name, std::string_view cols_name, Sides sides);
  // A board's rows. `also` holds symbols to accept besides the palette's.
  Board rows(Grid grid, Palette palette, std::string_view also = "");
  // The same for so many levels, one under another.
  Board levels(int count, Grid each, Palette palette);
  // A board's cells, with any list separators between them or none.
  Board loose_cells(Grid grid, Palette palette, std::string_view also = "");
  // A number from 0 to `most` that says how many calls of cell() follow.
  int count_of_cells(std::string_view name, int most, Message if_wrong, Listing::Then then);
  // Two numbers: a row and a column, where the first of each has that number.
  Cell cell(Grid grid, int first = 1);

  // For readers of other forms.
  std::string_view rest() const { return text_.substr(at_); }
  void skip(std::size_t bytes) { at_ += bytes; }
  void skip_blanks();
  // Takes the next symbol after any blanks, if it is one of these.
  bool take_one_of(std::string_view symbols);
  // Tells offset_of() where a cell is written.
  void note(Cell cell, std::size_t offset) { cell_starts_.emplace_back(cell, offset); }

  // Of every case so far, in order.
  const std::vector<Listing>& listings() const { return listings_; }
  std::size_t offset() const { return at_; }
  // Where the current case writes a cell; without one, where the case begins.
  std::size_t offset_of(std::optional<Cell> cell) const;
  // Where a part of the text begins.
  std::size_t offset_of(std::string_view part) const { return part.data() - text_.data(); }

 private:
  void skip_end_of_list();
  bool skip_words(std::string_view words);
  std::string_view word_at(std::size_t offset) const;
  SymbolSet begin_board(Listing::Item item, int count, int width, std::string alphabet);
  void read_row(Board& board, int row, const SymbolSet& alphabet, Palette palette);
  char mark(const SymbolSet& alphabet, Palette palette);
  InvalidText wrong_row_length(int row, int expected) const;

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t case_start_ = 0;
  std::vector<Listing> listings_;
  std::vector<std::size_t> row_starts_;
  // Where cells were written, for a case that has no rows.
  std::vector<std::pair<Cell, std::size_t>> cell_starts_;
};

}  // namespace statewave
