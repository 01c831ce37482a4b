// Text by whole characters. UTF-8 marks the second and later bytes of one with the bits 10.
#pragma once

#include <string_view>

namespace statewave {

constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

// At most `most` characters from the front of `text`.
constexpr std::string_view first_characters(std::string_view text, int most) {
  std::size_t end = 0;
  while (end < text.size() && (continues_character(text[end]) || most-- > 0)) ++end;
  return text.substr(0, end);
}

}  // namespace statewave
