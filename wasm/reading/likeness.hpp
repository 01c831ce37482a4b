// How much the opening of a text looks like a problem's input, whether or not it reads as that.
#pragma once

#include <cstdint>
#include <string_view>

#include "reading/reader.hpp"

namespace statewave {

// Whether its first lines are laid out as the judge lays them out.
bool opens_as(const Problem& problem, std::string_view sample);
// Whether it has the name of a case's first value, but opens with that of a later one.
bool opens_out_of_order(const Judge& judge, std::string_view sample);

// Whether the text of a reading with no fault is, line by line, as the judge would have written it.
bool is_laid_out_as(const Problem& problem, const Reading& reading, std::string_view text);

// Points for its opening and for each of the palette's marks in use, less some for foreign symbols.
int familiarity(const Problem& problem, std::string_view sample);

// Of a text with a fault. `faint` is that nothing speaks against the problem, and `clear` that the
// text has the marks or the cases to show that the problem was meant.
enum class Likeness : std::uint8_t { none, faint, clear };

Likeness likeness_of(const Reading& reading, std::string_view sample);

// Whether the fault is more than one slip explains, so that another problem may have been meant.
bool is_beyond_a_slip(const Reading& reading, std::string_view text);

// Whether it is mostly the usual marks of a board, in more lines than one.
bool looks_like_board(std::string_view sample);

}  // namespace statewave
