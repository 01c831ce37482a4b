// Some characters, as a table: a board may have a million cells to check.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace statewave {

class SymbolSet {
 public:
  explicit SymbolSet(std::string_view symbols) {
    for (const char symbol : symbols) has_[static_cast<unsigned char>(symbol)] = true;
  }

  bool has(char symbol) const { return has_[static_cast<unsigned char>(symbol)]; }

  // The front of the text, up to its first character that is not in the set.
  std::string_view run_of(std::string_view text) const {
    std::size_t length = 0;
    while (length < text.size() && has(text[length])) ++length;
    return text.substr(0, length);
  }

 private:
  std::array<bool, 256> has_{};
};

}  // namespace statewave
