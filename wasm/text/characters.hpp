// Text by whole characters. UTF-8 marks the second and later bytes of one with the bits 10.
#pragma once

#include <algorithm>
#include <string_view>

namespace statewave {

constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

// At most `most` characters from the front of `text`.
constexpr std::string_view first_characters(std::string_view text, int most) {
  std::size_t end = 0;
  while (end < text.size() && (continues_character(text[end]) || most-- > 0)) ++end;
  return text.substr(0, end);
}

constexpr std::string_view without_leading(std::string_view symbols, std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(symbols), text.size()));
}

constexpr bool is_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

// A whole number that a program has printed as 1. or 1.00, as that number. Other text stays.
inline std::string_view without_zero_fraction(std::string_view word) {
  const std::size_t point = word.find_first_not_of("-0123456789");
  const bool is_whole = point > 0 && point < word.size() && word[point] == '.' &&
                        word.find_first_not_of('0', point + 1) == std::string_view::npos;
  return is_whole ? word.substr(0, point) : word;
}

}  // namespace statewave
