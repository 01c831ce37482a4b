#include "reading/miscount.hpp"

#include <algorithm>

#include "text/line.hpp"

namespace statewave {
namespace {

bool is_header(const Line& line, const Judge& judge) {
  return line.is_numbers(judge.header_numbers);
}

bool is_terminator(const Line& line, const Judge& judge) {
  return !judge.terminator.empty() && is_header(line, judge) && line.is_made_of("0");
}

std::optional<Message> miscounted_rows(Line line, const Listing& listing, const Judge& judge) {
  int found = 0;
  bool unspaced = false;
  const auto is_row = [&] {
    return line.symbols() == listing.width && line.is_made_of(listing.alphabet);
  };
  for (; is_row() && !is_header(line, judge); line = line.next()) {
    ++found;
    unspaced = !line.is_spaced();
  }
  if (found > listing.count) return message("rows-too-many", listing.count, found);
  if (found == listing.count || !is_header(line, judge)) return std::nullopt;
  if (is_terminator(line, judge) && line.next().is_end()) {
    return message("missing-rows", listing.count, found);
  }
  // Among rows of spaced cells, a few digits may as well be a row.
  const bool may_be_row = line.symbols() == listing.width || line.is_made_of(listing.alphabet);
  if (may_be_row && !unspaced) return std::nullopt;
  return message("rows-too-few", listing.count, found);
}

std::optional<Message> miscounted_pairs(Line line, const Listing& listing, const Judge& judge) {
  int found = 0;
  for (; line.is_numbers(2); line = line.next()) {
    // What stands apart from a full list is the next case, half typed.
    if (found == listing.count && line.follows_blank_line) return std::nullopt;
    ++found;
  }
  // Any other line may hold more pairs, laid out in another way.
  const int numbers_after = listing.then == Listing::Then::count ? 1 : judge.header_numbers;
  const bool is_over = line.is_end() || line.is_numbers(numbers_after);
  if (found == listing.count || (found < listing.count && !is_over)) return std::nullopt;
  return message(listing.if_wrong.code, listing.count, found);
}

// A board is taken to be a line or, where that is only a row or two, the lines up to a blank one.
std::optional<Message> miscounted_cells(Line line, const Listing& listing) {
  const int all_but_a_row = listing.count - listing.width;
  const SymbolSet alphabet(listing.alphabet);
  const auto cells = [&] {
    const auto is_cell = [&](char symbol) { return alphabet.has(symbol); };
    return static_cast<int>(std::ranges::count_if(line.text, is_cell));
  };
  const std::string allowed = listing.alphabet + std::string(list_separators);
  const bool is_one_line = cells() > all_but_a_row;
  int found = 0;
  do {
    if (!line.is_made_of(allowed)) return std::nullopt;
    found += cells();
    line = line.next();
  } while (!is_one_line && !line.is_end() && !line.follows_blank_line);
  const bool too_few = found >= all_but_a_row && found < listing.count && !line.is_end();
  const bool too_many = is_one_line && found > listing.count && found < 2 * listing.count;
  if (!too_few && !too_many) return std::nullopt;
  return message("cells-miscounted", listing.count, found);
}

}  // namespace

std::optional<Message> miscount_in(std::string_view text, const Listing& listing,
                                   const Judge& judge) {
  const std::size_t last_word = text.substr(0, listing.begin).find_last_not_of(' ');
  const bool opens_line = last_word == std::string_view::npos || text[last_word] == '\n';
  if (!opens_line && listing.begin < text.size()) return std::nullopt;
  const Line first = Line::first_of(text.substr(listing.begin));
  if (listing.item == Listing::Item::row) return miscounted_rows(first, listing, judge);
  if (listing.item == Listing::Item::pair) return miscounted_pairs(first, listing, judge);
  return miscounted_cells(first, listing);
}

}  // namespace statewave
