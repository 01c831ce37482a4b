#include "text/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

#include "text/characters.hpp"

namespace statewave {
namespace {

constexpr bool is_blank(char character) { return character == ' ' || character == '\n'; }

int count_cells(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(
      text, [](char byte) { return byte != ' ' && !continues_character(byte); }));
}

}  // namespace

Message unknown_mark(std::string_view found, Palette palette) {
  Message cause = message("unknown-mark", found);
  for (const Mark& mark : palette) {
    if (!mark.is_written()) continue;
    cause.values.emplace_back(mark.name);
    cause.values.emplace_back(mark.symbols);
  }
  return cause;
}

int leading_numbers(std::string_view text) {
  text = text.substr(0, text.find('\n'));
  int numbers = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    if (word.find_first_not_of("-0123456789") != std::string_view::npos) break;
    if (!word.empty()) ++numbers;
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return numbers;
}

bool Scanner::next_case(std::string_view terminator) {
  while (!terminator.empty() && skip_words(terminator)) {
  }
  skip_blanks();
  case_start_ = at_;
  row_starts_.clear();
  cell_starts_.clear();
  return at_ < text_.size();
}

int Scanner::number(std::string_view name, int least, int most, std::string_view ends) {
  skip_blanks();
  if (at_ == text_.size()) throw InvalidText{message("missing-number", name), case_start_};
  const std::string_view word = rest().substr(0, rest().find_first_of(ends, 1));
  const std::string_view quoted = first_characters(word, 24);
  int value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (end != word.data() + word.size()) {
    throw InvalidText{message("not-a-number", name, quoted), at_};
  }
  const bool overflowed = error != std::errc{};
  if (overflowed ? word.front() == '-' : value < least) {
    throw InvalidText{message("number-too-small", name, quoted, least), at_};
  }
  if (overflowed || value > most) {
    throw InvalidText{message("number-too-large", name, quoted, most), at_};
  }
  at_ += word.size();
  return value;
}

Grid Scanner::grid(std::string_view rows_name, std::string_view cols_name, Sides sides) {
  const int rows = number(rows_name, sides.least, sides.most);
  return {rows, number(cols_name, sides.least, sides.most)};
}

SymbolSet Scanner::begin_board(Listing::Item item, int count, int width, std::string alphabet) {
  skip_blanks();
  listings_.push_back({item, count, case_start_, at_, width, std::move(alphabet)});
  return SymbolSet(listings_.back().alphabet);
}

Board Scanner::rows(Grid grid, Palette palette, std::string_view also) {
  const SymbolSet alphabet =
      begin_board(Listing::Item::row, grid.rows, grid.cols, alphabet_of(palette).append(also));
  Board board{grid};
  board.marks.reserve(grid.size());
  for (int row = 0; row < grid.rows; ++row) {
    skip_blanks();
    if (at_ == text_.size()) {
      throw InvalidText{message("missing-rows", grid.rows, row), case_start_};
    }
    row_starts_.push_back(at_);
    read_row(board, row, alphabet, palette);
  }
  return board;
}

Board Scanner::levels(int count, Grid each, Palette palette) {
  const Board stack = rows({count * each.rows, each.cols}, palette);
  std::vector<Board> boards;
  boards.reserve(count);
  for (int level = 0; level < count; ++level) {
    boards.push_back(
        {each, stack.marks.substr(stack.grid.index({level * each.rows, 0}), each.size())});
  }
  return Board::joined(boards);
}

void Scanner::read_row(Board& board, int row, const SymbolSet& alphabet, Palette palette) {
  const int cols = board.grid.cols;
  // Most rows have no spaces in them, and are copied whole.
  const std::string_view unspaced = alphabet.run_of(text_.substr(at_, cols));
  board.marks += unspaced;
  at_ += unspaced.size();
  for (int col = static_cast<int>(unspaced.size()); col < cols; ++col) {
    while (at_ < text_.size() && text_[at_] == ' ') ++at_;
    if (at_ == text_.size() || text_[at_] == '\n') throw wrong_row_length(row, cols);
    board.marks += mark(alphabet, palette);
  }
  if (at_ < text_.size() && !is_blank(text_[at_])) throw wrong_row_length(row, cols);
}

Board Scanner::loose_cells(Grid grid, Palette palette, std::string_view also) {
  const SymbolSet alphabet = begin_board(Listing::Item::loose_cell, grid.size(), grid.cols,
                                         alphabet_of(palette).append(also));
  Board board = Board::filled(grid, ground_of(palette));
  for (int index = 0; index < grid.size(); ++index) {
    at_ = std::min(text_.find_first_not_of(list_separators, at_), text_.size());
    if (at_ == text_.size()) {
      throw InvalidText{message("missing-cells", grid.size(), index), case_start_};
    }
    note(grid.cell(index), at_);
    board.marks[index] = mark(alphabet, palette);
  }
  skip_end_of_list();
  return board;
}

int Scanner::count_of_cells(std::string_view name, int most, Message if_wrong, Listing::Then then) {
  skip_blanks();
  const std::size_t count_at = at_;
  const int count = number(name, 0, most);
  const std::size_t begin = std::min(text_.find_first_not_of(" \n", at_), text_.size());
  listings_.push_back(
      {Listing::Item::pair, count, count_at, begin, 0, {}, std::move(if_wrong), then});
  return count;
}

Cell Scanner::cell(Grid grid, int first) {
  skip_blanks();
  const std::size_t start = at_;
  const int row = number("row", first, grid.rows - 1 + first);
  const Cell cell{row - first, number("col", first, grid.cols - 1 + first) - first};
  note(cell, start);
  return cell;
}

bool Scanner::take_one_of(std::string_view symbols) {
  skip_blanks();
  const bool is_next = at_ < text_.size() && symbols.find(text_[at_]) != std::string_view::npos;
  if (is_next) ++at_;
  return is_next;
}

char Scanner::mark(const SymbolSet& alphabet, Palette palette) {
  if (!alphabet.has(text_[at_])) {
    throw InvalidText{unknown_mark(first_characters(text_.substr(at_), 1), palette), at_};
  }
  return text_[at_++];
}

InvalidText Scanner::wrong_row_length(int row, int expected) const {
  std::size_t start = row_starts_[row];
  const std::size_t line_start = text_.rfind('\n', start) + 1;
  const std::size_t line_end = std::min(text_.find('\n', start), text_.size());
  const bool line_is_all_rows = row_starts_.front() >= line_start && case_start_ >= line_start;
  // Cells left over after a row of spaced cells are that row's excess, not a row of their own.
  if (!line_is_all_rows && row > 0 && row_starts_[row - 1] >= line_start) {
    start = row_starts_[row - 1];
  }
  const auto cells = line_is_all_rows ? word_at(start) : text_.substr(start, line_end - start);
  return {message("row-length", count_cells(cells), expected), start};
}

std::size_t Scanner::offset_of(std::optional<Cell> cell) const {
  for (const auto& [written, offset] : std::views::reverse(cell_starts_)) {
    if (written == cell) return offset;
  }
  if (!cell || row_starts_.empty()) return case_start_;
  std::size_t offset = row_starts_[cell->row];
  for (int col = 0; col < cell->col; ++col) offset = text_.find_first_not_of(' ', offset + 1);
  return offset;
}

void Scanner::skip_blanks() {
  while (at_ < text_.size() && is_blank(text_[at_])) ++at_;
}

void Scanner::skip_end_of_list() {
  const std::string_view rest = text_.substr(at_);
  const std::string_view closing = rest.substr(0, rest.find_first_not_of(" \n,]}"));
  at_ += closing.find_last_not_of(" \n") + 1;
}

bool Scanner::skip_words(std::string_view words) {
  Scanner wanted(words);
  const std::size_t before = at_;
  for (; wanted.at_ < words.size(); wanted.skip_blanks()) {
    skip_blanks();
    const std::string_view word = wanted.word_at(wanted.at_);
    if (word_at(at_) != word) {
      at_ = before;
      return false;
    }
    at_ += word.size();
    wanted.at_ += word.size();
  }
  return true;
}

std::string_view Scanner::word_at(std::size_t offset) const {
  const std::string_view rest = text_.substr(offset);
  return rest.substr(0, std::ranges::find_if(rest, is_blank) - rest.begin());
}

}  // namespace statewave
