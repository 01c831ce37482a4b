#include "core/key.hpp"

#include <bit>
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
    : cells_(grid.size()),
      cell_bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(cells_ - 1)))),
      fields_(std::move(fields)) {
  for (const Field& field : fields_) {
    shifts_.push_back(widths_.at(field.word));
    widths_.at(field.word) += field.bits();
  }
}

std::uint64_t KeyLayout::value_of(int field, const Configuration& configuration) const {
  return configuration[fields_[field].word] >> shifts_[field] & low_bits(fields_[field].bits());
}

Configuration KeyLayout::with_only(int field, std::uint64_t value) const {
  Configuration configuration{};
  configuration[fields_[field].word] = (value & low_bits(fields_[field].bits())) << shifts_[field];
  return configuration;
}

std::string KeyLayout::write(const Key& key) const {
  std::string text = hex(key.cell);
  for (int field = 0; field < std::ssize(fields_); ++field) {
    text += '-' + hex(value_of(field, key.configuration));
  }
  return text;
}

std::optional<Key> KeyLayout::read(std::string_view text) const {
  std::string_view rest = text;
  Key key{static_cast<std::uint32_t>(take_hex(rest) % cells_)};
  for (int field = 0; field < std::ssize(fields_); ++field) {
    key.configuration = key.configuration | with_only(field, take_hex(rest));
  }
  // Anything malformed or out of range has been altered above, so it does not write back.
  return write(key) == text ? std::optional(key) : std::nullopt;
}

}  // namespace statewave
