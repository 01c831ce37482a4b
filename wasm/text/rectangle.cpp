#include "text/rectangle.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <climits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/characters.hpp"
#include "text/line.hpp"
#include "text/literal.hpp"

namespace statewave {
namespace {

using Layout = Notation::Layout;

constexpr int most_tokens = 100;
// Before or after the rows there may be a count of cases, a size, and coordinates.
constexpr int most_lines_of_numbers = 4;
constexpr std::string_view separators = " ,;";

bool is_one_mark(std::string_view word) {
  return first_characters(word, 1) == word || is_number(word);
}

bool is_few_numbers(const Line& line) {
  return line.is_numbers() && leading_numbers(line.text) <= most_numbers_in_line;
}

// No size is written as 010, so that is a row of cells.
bool may_give_size(const Line& line) {
  return is_few_numbers(line) && (line.is_spaced() || !line.text.starts_with('0'));
}

// A row of wall, but for a start or a goal, over one that has a space among its marks.
bool opens_walled_drawing(const Line& top) {
  const auto is_letter = [](unsigned char symbol) { return std::isalnum(symbol) != 0; };
  const bool is_wall = top.text.find('.') == std::string_view::npos && top.symbols() > 2 &&
                       std::ranges::count_if(top.text, is_letter) <= 2;
  const auto is_row = [&](const Line& line) {
    return !line.follows_blank_line && !is_few_numbers(line) && line.text.size() <= top.text.size();
  };
  const Line second = top.next();
  const Line third = second.next();
  return is_wall && is_row(second) && (second.is_spaced() || (is_row(third) && third.is_spaced()));
}

// Lines in a row that are cut into cells in one way, and have as many.
struct Run {
  Table table;
  Layout layout = Layout::rows;
  // The first line that is not part of it.
  Line after = {};
  const char* end = nullptr;
};

class RowsReader {
 public:
  // In a drawing, a space is a cell like any other.
  RowsReader(Scanner& input, int most_side, bool is_drawing)
      : input_(input), most_side_(most_side), is_drawing_(is_drawing) {}

  Run run_from(Line line, bool passes_blank_lines, int most_rows = INT_MAX) const {
    Run run{{}, layout_of(line)};
    auto& [grid, cells] = run.table;
    const bool has_openings = is_drawing_ && opens_walled_drawing(line);
    const int margin = has_openings ? margin_below(line) : 0;
    for (; !line.is_end() && layout_of(line) == run.layout; line = line.next()) {
      if (grid.rows > 0 && line.follows_blank_line && !passes_blank_lines) break;
      if (grid.rows == most_rows) break;
      std::vector<std::string_view> row = cells_of(line);
      if (grid.rows == 0) grid.cols = static_cast<int>(row.size());
      if (has_openings && !is_few_numbers(line))
        pad(row, grid.rows > 0 ? indent_of(line) - margin : 0, grid.cols);
      if (row.empty() || std::ssize(row) != grid.cols) break;
      if (++grid.rows > most_side_) throw fault(message("too-many-rows", most_side_), line.text);
      cells.insert(cells.end(), row.begin(), row.end());
      run.end = line.text.data() + line.text.size();
    }
    run.after = line;
    return run;
  }

  bool is_sound(const Run& run) const {
    return run.table.grid.rows > (is_drawing_ ? 1 : 0) &&
           std::ranges::all_of(run.table.cells, is_one_mark);
  }

  std::vector<std::string_view> cells_of(const Line& line) const {
    const bool is_spaced = layout_of(line) == Layout::spaced;
    std::vector<std::string_view> cells;
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view cell =
          is_spaced ? rest.substr(0, rest.find_first_of(separators)) : first_characters(rest, 1);
      if (!cell.empty()) cells.push_back(without_zero_fraction(cell));
      if (std::ssize(cells) > most_side_)
        throw fault(message("too-many-columns", most_side_), cell);
      rest.remove_prefix(std::max<std::size_t>(cell.size(), 1));
    }
    return cells;
  }

  InvalidText fault(Message cause, std::string_view at) const {
    return {std::move(cause), input_.offset_of(at)};
  }

 private:
  int indent_of(const Line& line) const {
    const std::size_t offset = input_.offset_of(line.text);
    const std::string_view before(line.text.data() - offset, offset);
    return static_cast<int>(offset - (before.find_last_not_of(' ') + 1));
  }

  // The first line of a case may have been cut from its indent.
  int margin_below(const Line& top) const {
    int margin = indent_of(top.next());
    for (Line line = top.next();
         !line.is_end() && !line.follows_blank_line && !is_few_numbers(line); line = line.next()) {
      margin = std::min(margin, indent_of(line));
    }
    return margin;
  }

  // An opening in a side wall is a space at the end of a line, which a Line has lost.
  static void pad(std::vector<std::string_view>& row, int before, int width) {
    row.insert(row.begin(), std::clamp(before, 0, width), " ");
    if (std::ssize(row) < width) row.resize(width, " ");
  }

  Layout layout_of(const Line& line) const {
    const bool has_separator = line.text.find_first_of(separators) != std::string_view::npos;
    return has_separator && !is_drawing_ ? Layout::spaced : Layout::rows;
  }

  Scanner& input_;
  int most_side_;
  bool is_drawing_;
};

void append_numbers(std::vector<int>& numbers, std::string_view line) {
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find(' '));
    if (!word.empty())
      std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
    line.remove_prefix(std::min(word.size() + 1, line.size()));
  }
}

// How many of the numbers give that size: two in either order, one for a square, or none.
int size_among(std::span<const int> numbers, Grid grid) {
  // At most a count of cases or of levels comes before it.
  const auto first = [&](std::size_t count) {
    return numbers.first(std::min(count, numbers.size()));
  };
  const auto are_sides = [&](int a, int b) { return Grid{a, b} == grid || Grid{b, a} == grid; };
  if (std::ranges::adjacent_find(first(3), are_sides) != first(3).end()) return 2;
  return grid.rows == grid.cols && std::ranges::count(first(2), grid.rows) > 0 ? 1 : 0;
}

struct Found {
  Run run;
  bool has_size_line = false;
  bool has_unused = false;
};

bool ends_well(const Run& run) {
  return run.after.is_end() || run.after.follows_blank_line || is_few_numbers(run.after);
}

// Whether rows of numbers are one more than their size says, and the last is less like the others
// than the first is.
bool ends_in_coordinates(const Run& run, const std::vector<int>& numbers) {
  const auto& [grid, cells] = run.table;
  if (grid.rows < 3 || numbers.front() != grid.rows - 1 || numbers.back() != grid.cols)
    return false;
  const auto first_end = cells.begin() + grid.cols;
  const auto last_begin = cells.end() - grid.cols;
  const auto is_odd = [&](std::string_view cell) {
    return std::find(first_end, last_begin, cell) == last_begin;
  };
  return grid.cols <= most_numbers_in_line && std::count_if(last_begin, cells.end(), is_odd) >
                                                  std::count_if(cells.begin(), first_end, is_odd);
}

std::optional<Found> under_its_size(const RowsReader& rows, Line line, int least_used) {
  std::vector<int> numbers;
  for (int lines = 0; lines < most_lines_of_numbers && may_give_size(line); ++lines) {
    append_numbers(numbers, line.text);
    line = line.next();
    for (const bool passes_blank_lines : {false, true}) {
      Run run = rows.run_from(line, passes_blank_lines);
      if (ends_in_coordinates(run, numbers))
        run = rows.run_from(line, passes_blank_lines, numbers.front());
      const int used = size_among(numbers, run.table.grid);
      if (used < least_used || !rows.is_sound(run) || !ends_well(run)) continue;
      return Found{std::move(run), true, std::ssize(numbers) > used};
    }
  }
  return std::nullopt;
}

std::optional<Found> alone(const RowsReader& rows, const Line& first) {
  Run run = rows.run_from(first, false);
  // Some pages put a blank line after every row.
  const bool is_one_line = run.table.grid.rows == 1;
  if (is_one_line) run = rows.run_from(first, true);
  if (!rows.is_sound(run) || !ends_well(run)) return std::nullopt;
  // Numbers that are followed by more may be a wrong size, or have a short row after them.
  const bool is_doubtful = is_one_line || !run.after.follows_blank_line;
  if (first.is_numbers() && !run.after.is_end() && is_doubtful) return std::nullopt;
  return Found{std::move(run)};
}

InvalidText why_not(const RowsReader& rows, const Line& first) {
  Run run = rows.run_from(first, true);
  if (is_few_numbers(first) && run.table.grid.rows == 1 && !run.after.is_end()) {
    Line line = first.next();
    while (is_few_numbers(line) && !line.next().is_numbers() && !line.next().is_end())
      line = line.next();
    run = rows.run_from(line, false);
    const auto [height, width] = run.table.grid;
    if (rows.is_sound(run) && (run.after.is_end() || run.after.follows_blank_line)) {
      return rows.fault(message("size-differs", first.text, height, width), first.text);
    }
  }
  const auto word = std::ranges::find_if_not(run.table.cells, is_one_mark);
  if (word != run.table.cells.end()) {
    return rows.fault(message("not-one-mark", first_characters(*word, 24)), *word);
  }
  const auto length = std::ssize(rows.cells_of(run.after));
  return rows.fault(message("rows-uneven", length, run.table.grid.cols), run.after.text);
}

Found read_rows(Scanner& input, int most_side) {
  const Line first = Line::first_of(input.rest());
  const std::vector<std::string_view> words = RowsReader(input, most_side, false).cells_of(first);
  const bool opens_spaced = first.is_spaced() && std::ranges::all_of(words, is_one_mark) &&
                            first.text.find("  ") == std::string_view::npos;
  for (const bool is_drawing : {false, true}) {
    const RowsReader rows(input, most_side, is_drawing);
    // One number may fit a square by chance.
    for (const int least_used : {2, 1}) {
      if (auto found = under_its_size(rows, first, least_used)) return std::move(*found);
    }
    // Neither a wrong size nor a row of spaced marks opens a drawing.
    if (is_drawing && (first.is_numbers() || opens_spaced)) break;
    if (auto found = alone(rows, first)) return std::move(*found);
    if (first.is_numbers() && first.next().is_numbers()) break;
  }
  throw why_not(RowsReader(input, most_side, false), first);
}

// Numbers that end the text belong to the rectangle before them. Returns where they end.
const char* past_last_numbers(Found& found) {
  const char* end = found.run.end;
  bool are_zeros = true;
  Line line = found.run.after;
  for (int lines = 0; lines < 2 && is_few_numbers(line) && line.is_spaced(); ++lines) {
    are_zeros = are_zeros && line.is_made_of("0");
    end = line.text.data() + line.text.size();
    // Two lines that stand apart are a rectangle of their own.
    if (lines == 1 && found.run.after.follows_blank_line) return found.run.end;
    line = line.next();
  }
  if (!line.is_end()) return found.run.end;
  found.has_unused = found.has_unused || !are_zeros;
  return end;
}

}  // namespace

Notation read_rectangle(Scanner& input, int most_side) {
  const std::size_t begin = input.offset();
  Notation notation;
  Table table;
  if (const auto table_at = find_table(input.rest())) {
    Literal literal = read_literal(input, *table_at, most_side);
    notation = {.layout = Layout::list,
                .has_unused = literal.has_unused,
                .start = literal.start,
                .goal = literal.goal};
    table = std::move(literal.table);
  } else {
    Found found = read_rows(input, most_side);
    input.skip(past_last_numbers(found) - input.rest().data());
    notation = {found.run.layout, found.has_size_line, found.has_unused};
    table = std::move(found.run.table);
  }

  notation.grid = table.grid;
  auto& tokens = notation.tokens;
  notation.cells.reserve(table.cells.size());
  for (const std::string_view cell : table.cells) {
    const auto place = std::ranges::find(tokens, cell, &Token::text) - tokens.begin();
    if (place == most_tokens) {
      throw InvalidText{message("too-many-marks", most_tokens), begin};
    }
    if (place == std::ssize(tokens)) tokens.push_back({std::string(cell)});
    ++tokens[place].count;
    notation.cells.push_back(static_cast<std::uint8_t>(place));
  }
  return notation;
}

}  // namespace statewave
