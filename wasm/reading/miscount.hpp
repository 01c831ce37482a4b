// Finds a count that disagrees with the lines under it. Judge input is read as a stream of words,
// so such a count shows up only later, as nonsense. The line breaks tell what was meant, and are
// consulted only once the reading has failed.
#pragma once

#include <optional>
#include <string_view>

#include "core/judge.hpp"
#include "text/scanner.hpp"

namespace statewave {

// Nothing where the count is right, or the text's layout does not tell.
std::optional<Message> miscount_in(std::string_view text, const Listing& listing,
                                   const Judge& judge);

}  // namespace statewave
