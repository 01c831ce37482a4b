#include "text/rectangle_writer.hpp"

#include <algorithm>
#include <optional>

#include "core/board.hpp"
#include "text/characters.hpp"
#include "text/rectangle.hpp"

namespace statewave {
namespace {

std::string write_list(Grid grid, const std::vector<std::string_view>& cells) {
  const std::string_view quote = std::ranges::all_of(cells, is_number) ? "" : "\"";
  std::string text = "[[";
  for (int index = 0; index < grid.size(); ++index) {
    if (index > 0) text += index % grid.cols == 0 ? "],\n [" : ",";
    text.append(quote).append(cells[index]).append(quote);
  }
  return text + "]]\n";
}

std::string write_end(const std::string& name, std::optional<Cell> cell, Grid grid) {
  if (!cell || !grid.contains(*cell)) return "";
  return name + " = [" + std::to_string(cell->row) + ", " + std::to_string(cell->col) + "]\n";
}

}  // namespace

std::string write_rectangle(const Notation& like, Grid grid,
                            const std::vector<std::string_view>& cells) {
  if (like.layout == Notation::Layout::list) {
    return write_list(grid, cells) + write_end("start", like.start, grid) +
           write_end("goal", like.goal, grid);
  }
  // With no size line, some rows of numbers would pass for one.
  const bool may_mislead = grid.cols <= most_numbers_in_line && is_number(cells.front());
  std::string text = like.has_size_line || may_mislead ? line_of(grid.rows, grid.cols) : "";
  for (int index = 0; index < grid.size(); ++index) {
    const int col = index % grid.cols;
    const bool ends_row = col == grid.cols - 1;
    if (col > 0 && like.layout == Notation::Layout::spaced) text += ' ';
    // A space at the end of a row might be lost.
    text += cells[index] == " " && (col == 0 || ends_row) ? "." : cells[index];
    if (ends_row) text += '\n';
  }
  return text;
}

}  // namespace statewave
