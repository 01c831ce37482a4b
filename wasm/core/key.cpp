#include "core/key.hpp"

#include <charconv>
#include <utility>

namespace statewave {
namespace {

std::string hex(std::uint64_t value) {
  std::array<char, 16> digits{};
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr};
}

// Reads the number at the front of `text` and drops it, with the dash after it.
std::uint64_t take_hex(std::string_view& text) {
  std::uint64_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value, 16);
  const auto dash = text.find('-');
  text.remove_prefix(dash == std::string_view::npos ? text.size() : dash + 1);
  return value;
}

}  // namespace

KeyLayout::KeyLayout(Grid grid, std::vector<Field> fields)
    : cells_(grid.size()), fields_(std::move(fields)) {
  for (std::size_t field = 0; field < fields_.size(); ++field) {
    widths_.at(field) = fields_[field].bits();
  }
}

std::string KeyLayout::write(const Key& key) const {
  std::string text = hex(key.cell);
  for (std::size_t field = 0; field < fields_.size(); ++field) {
    text += '-' + hex(key.configuration[field]);
  }
  return text;
}

std::optional<Key> KeyLayout::read(std::string_view text) const {
  std::string_view rest = text;
  Key key{static_cast<std::uint32_t>(take_hex(rest) % cells_)};
  for (std::size_t field = 0; field < fields_.size(); ++field) {
    key.configuration[field] = take_hex(rest) & low_bits(widths_[field]);
  }
  // Anything malformed or out of range has been altered above, so it does not write back.
  return write(key) == text ? std::optional(key) : std::nullopt;
}

}  // namespace statewave
