#include "text/lists.hpp"

#include <algorithm>
#include <cctype>

#include "text/characters.hpp"

namespace statewave {
namespace {

constexpr std::string_view openings = "[{(";
constexpr std::string_view closings = "]})";
constexpr std::string_view quotes = "\"'";
constexpr std::string_view ends_of_word = " \n,[]{}()\"'";
constexpr std::size_t longest_declaration = 80;

// The length of what stands before a value, up to and with its equals sign.
std::size_t declaration_in(std::string_view text) {
  const std::string_view line = text.substr(0, longest_declaration);
  const std::size_t sign = line.find_first_of("=\n");
  const bool is_named = sign != std::string_view::npos && sign > 0 && line[sign] == '=' &&
                        openings.find(line.front()) == std::string_view::npos;
  return is_named ? sign + 1 : 0;
}

// So that end_word is endWord.
std::string folded(std::string_view name) {
  std::string letters;
  for (const unsigned char symbol : name) {
    if (symbol != '_') letters += static_cast<char>(std::tolower(symbol));
  }
  return letters;
}

void skip_declaration(Scanner& input) {
  input.skip_blanks();
  input.skip(declaration_in(input.rest()));
}

// Passes over the comma and the name before a value.
void begin_value(Scanner& input, std::string_view name) {
  input.take_one_of(",");
  input.skip_blanks();
  // A later value's name on the same line is not this one's.
  const std::size_t declared = declaration_in(input.rest());
  if (input.rest().substr(0, declared).find(',') == std::string_view::npos) input.skip(declared);
  input.skip_blanks();
  if (input.rest().empty())
    throw InvalidText{message("missing-value", name), input.offset_of(std::nullopt)};
}

void expect(Scanner& input, std::string_view symbols) {
  if (input.take_one_of(symbols)) return;
  const std::string_view found = first_characters(input.rest(), 1);
  throw InvalidText{
      found.empty() ? message("list-unclosed") : message("list-expected", symbols.front(), found),
      input.offset()};
}

// Calls `read_item` for each item of a list. A comma may follow the last, and NumPy prints none.
void read_items(Scanner& input, const auto& read_item) {
  expect(input, openings);
  while (!input.take_one_of(closings)) {
    read_item();
    input.take_one_of(",");
  }
}

// A word, or what stands between quotation marks.
std::string_view read_item(Scanner& input) {
  const bool is_quoted = input.take_one_of(quotes);
  const std::string_view rest = input.rest();
  const std::string_view item =
      rest.substr(0, rest.find_first_of(is_quoted ? "\"'\n" : ends_of_word));
  if (item.empty()) {
    throw InvalidText{message(rest.empty() ? "list-unclosed" : "list-item-missing"),
                      input.offset()};
  }
  input.skip(item.size());
  if (is_quoted) expect(input, quotes);
  return item;
}

bool comes_next(Scanner& input, std::string_view symbols) {
  input.skip_blanks();
  return input.rest().substr(0, 1).find_first_of(symbols) == 0;
}

class TableReader {
 public:
  TableReader(Scanner& input, int most_side) : input_(input), most_side_(most_side) {}

  Table read() && {
    const std::size_t begin = input_.offset();
    read_items(input_, [&] { read_row(); });
    if (row_length_ > 0) end_row(begin);
    if (table_.cells.empty()) throw InvalidText{message("list-empty"), begin};
    return std::move(table_);
  }

 private:
  void read_row() {
    const bool is_list = comes_next(input_, openings);
    const std::size_t begin = input_.offset();
    if (is_list) {
      read_items(input_, [&] { add(read_item(input_)); });
    } else if (comes_next(input_, quotes)) {
      for (auto row = read_item(input_); !row.empty();
           row.remove_prefix(table_.cells.back().size())) {
        add(first_characters(row, 1));
      }
    } else {
      // Cells with no brackets round their rows are in rows as their lines are.
      add(read_item(input_));
      const std::string_view rest = input_.rest();
      if (rest.find_first_not_of(", ") != rest.substr(0, longest_declaration).find('\n')) return;
    }
    end_row(begin);
  }

  void add(std::string_view cell) {
    if (++row_length_ > most_side_) {
      throw InvalidText{message("too-many-columns", most_side_), input_.offset_of(cell)};
    }
    table_.cells.push_back(without_zero_fraction(cell));
  }

  void end_row(std::size_t begin) {
    if (table_.grid.rows == 0) table_.grid.cols = row_length_;
    if (row_length_ != table_.grid.cols) {
      throw InvalidText{message("rows-uneven", row_length_, table_.grid.cols), begin};
    }
    if (++table_.grid.rows > most_side_)
      throw InvalidText{message("too-many-rows", most_side_), begin};
    row_length_ = 0;
  }

  Scanner& input_;
  int most_side_;
  Table table_;
  int row_length_ = 0;
};

}  // namespace

Scanner& Arguments::next() {
  const std::string_view due = names_.at(taken_++);
  const std::string_view rest = without_leading(", \n", input_.rest());
  std::string_view words = rest.substr(0, declaration_in(rest));
  // After a comma, the name is a later value's.
  if (words.find(',') != std::string_view::npos) return input_;
  // A type may stand on either side of it, as in `String[] deadends` and `k: int`.
  constexpr std::string_view between = " <>[]&*.:=";
  while (!(words = without_leading(between, words)).empty()) {
    const std::string_view word = words.substr(0, words.find_first_of(between));
    const auto is_other = [&](std::string_view name) {
      return !name.empty() && name != due && folded(name) == folded(word);
    };
    if (std::ranges::any_of(names_, is_other))
      throw InvalidText{message("value-misplaced", word, due), input_.offset_of(word)};
    words.remove_prefix(word.size());
  }
  return input_;
}

Table read_table(Scanner& input, int most_side) {
  Table table = TableReader(input, most_side).read();
  if (input.rest().starts_with(';')) input.skip(1);
  return table;
}

Board read_listed_board(Scanner& input, Sides sides, Palette palette) {
  skip_declaration(input);
  const Table table = read_table(input, sides.most);
  const auto [rows, cols] = table.grid;
  if (sides.square && rows != cols) {
    throw InvalidText{message("not-square", rows, cols), input.offset_of(std::nullopt)};
  }
  const SymbolSet alphabet(alphabet_of(palette));
  Board board{table.grid};
  for (int index = 0; index < rows * cols; ++index) {
    const std::string_view cell = table.cells[index];
    input.note(board.grid.cell(index), input.offset_of(cell));
    if (cell.size() > 1 || !alphabet.has(cell.front())) {
      throw InvalidText{unknown_mark(first_characters(cell, 24), palette), input.offset_of(cell)};
    }
    board.marks += cell;
  }
  return board;
}

Cell read_listed_cell(Scanner& input, std::string_view name, Grid grid) {
  input.take_one_of(",");
  skip_declaration(input);
  if (!comes_next(input, openings)) {
    throw InvalidText{message("missing-value", name), input.offset_of(std::nullopt)};
  }
  const std::size_t begin = input.offset();
  expect(input, openings);
  const int row = input.number("row", 0, grid.rows - 1, ends_of_word);
  expect(input, ",");
  const Cell cell{row, input.number("col", 0, grid.cols - 1, ends_of_word)};
  expect(input, closings);
  input.note(cell, begin);
  return cell;
}

int read_listed_number(Scanner& input, std::string_view name, int least, int most) {
  begin_value(input, name);
  return input.number(name, least, most, ends_of_word);
}

std::string spelled_as(const Scanner& input, std::string_view word, const Spelling& spelling) {
  const std::string_view name = spelling.name;
  const std::string_view alphabet = spelling.alphabet;
  const auto is_stray = [=](unsigned char symbol) {
    return alphabet.empty() ? symbol > '~'
                            : alphabet.find(static_cast<char>(symbol)) == std::string_view::npos;
  };
  const std::string_view from = word.substr(std::ranges::find_if(word, is_stray) - word.begin());
  if (!from.empty()) {
    throw InvalidText{message("word-symbol", name, first_characters(from, 1)),
                      input.offset_of(from)};
  }
  if (word.size() < spelling.least || word.size() > spelling.most) {
    throw InvalidText{message("word-length", name, word.size(), spelling.least, spelling.most),
                      input.offset_of(word)};
  }
  return std::string(word);
}

std::string read_listed_word(Scanner& input, const Spelling& spelling) {
  begin_value(input, spelling.name);
  return spelled_as(input, read_item(input), spelling);
}

std::vector<std::string> read_listed_words(Scanner& input, const Spelling& spelling,
                                           std::size_t most) {
  begin_value(input, spelling.name);
  const std::size_t begin = input.offset();
  std::vector<std::string> words;
  read_items(input, [&] {
    if (words.size() == most)
      throw InvalidText{message("list-too-long", spelling.name, most), begin};
    words.push_back(spelled_as(input, read_item(input), spelling));
  });
  if (words.empty()) throw InvalidText{message("list-empty"), begin};
  return words;
}

std::string as_list(std::span<const std::string> words) {
  std::string text = "[";
  for (const std::string& word : words)
    text.append(text.size() > 1 ? ",\"" : "\"").append(word) += '"';
  return text + ']';
}

std::string as_list(const Board& board, std::string_view quote) {
  std::string text = "[";
  for (int index = 0; index < board.grid.size(); ++index) {
    const bool opens_row = index % board.grid.cols == 0;
    if (index > 0) text += opens_row ? "]," : ",";
    if (opens_row) text += '[';
    text.append(quote).append(1, board.marks[index]).append(quote);
  }
  return text + "]]";
}

}  // namespace statewave
