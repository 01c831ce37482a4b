#include "reading/plausibility.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "text/characters.hpp"

namespace statewave {

bool is_plausible(const Notation& notation) {
  const auto cells_among = [&](std::string_view symbols) {
    int cells = 0;
    for (const auto& [text, count, role, written_as] : notation.tokens) {
      if (text.size() == 1 && symbols.find(text) != std::string_view::npos) cells += count;
    }
    return cells;
  };
  const auto [rows, cols] = notation.grid;
  const int size = notation.grid.size();
  const bool is_declared = notation.has_size_line || notation.layout == Notation::Layout::list;
  const bool has_both_ends = cells_among("SA@") > 0 && cells_among("TEGB") > 0;
  const int usual = cells_among(".0 #*1SA@TEGB");
  // Other numbers beside it, or quoted words in it, are the input of some other problem.
  if ((notation.has_unused && 2 * usual < size) || cells_among("\"") > 0) return false;
  const bool is_numbers = std::ranges::all_of(notation.tokens, is_number, &Token::text);
  if (!is_declared && is_numbers && 4 * usual < 3 * size) return false;
  if (is_declared && (size >= 4 || usual == size) && size > 1) return true;
  if (std::min(rows, cols) < 2) return has_both_ends && cells_among(".#*SA@TEGB") == size;
  if (2 * usual >= size && (has_both_ends || cells_among(".0 #") > 0)) return true;
  return cells_among("0123456789") == 0 && 3 * std::ssize(notation.tokens) <= size;
}

}  // namespace statewave
