// A line of input that is not blank or, at the end of the text, an empty one.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "text/scanner.hpp"

namespace statewave {

struct Line {
  // Without the spaces at its ends.
  std::string_view text;
  std::string_view rest;
  bool follows_blank_line = false;

  static Line first_of(std::string_view text) {
    const std::string_view blanks = text.substr(0, text.find_first_not_of(" \n"));
    text.remove_prefix(blanks.size());
    const std::string_view line = text.substr(0, text.find('\n'));
    return {line.substr(0, line.find_last_not_of(' ') + 1), text.substr(line.size()),
            std::ranges::count(blanks, '\n') > 1};
  }

  Line next() const { return first_of(rest); }
  bool is_end() const { return text.empty(); }
  bool is_spaced() const { return text.find(' ') != std::string_view::npos; }
  int symbols() const { return static_cast<int>(std::ssize(text) - std::ranges::count(text, ' ')); }

  bool is_made_of(const std::string& alphabet) const {
    return text.find_first_not_of(alphabet + ' ') == std::string_view::npos;
  }

  bool is_numbers() const { return !is_end() && is_made_of("0123456789"); }
  bool is_numbers(int count) const {
    return is_made_of("0123456789") && leading_numbers(text) == count;
  }
};

}  // namespace statewave
