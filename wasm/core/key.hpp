// A state packed for storing: its cell, and its configuration as named fields of bits.
// Packing loses nothing, so equal keys mean equal states.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.hpp"

namespace statewave {

// Two words, which any number of fields share.
using Configuration = std::array<std::uint64_t, 2>;

struct Key {
  std::uint32_t cell = 0;
  Configuration configuration{};

  auto operator<=>(const Key&) const = default;
};

// A field is a row of like parts, lowest first: eight links of two bits, say.
struct Field {
  std::string_view name;
  int parts = 1;
  int bits_per_part = 1;
  // The word that it lies in, just above the fields before it in that word.
  int word = 0;

  constexpr int bits() const { return parts * bits_per_part; }
};

constexpr std::uint64_t low_bits(int count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// How the keys of one case are laid out: the cell highest, then the fields in order.
class KeyLayout {
 public:
  KeyLayout(Grid grid, std::vector<Field> fields);

  const std::vector<Field>& fields() const { return fields_; }
  int cell_bits() const { return cell_bits_; }
  int configuration_bits() const { return widths_[0] + widths_[1]; }
  int bits() const { return cell_bits() + configuration_bits(); }

  // A field's value, and a configuration that has that value there and zeros elsewhere.
  std::uint64_t value_of(int field, const Configuration& configuration) const;
  Configuration with_only(int field, std::uint64_t value) const;

  // The words and the cell side by side as one number, for a layout of fewer than 32 bits. The
  // cell is lowest, so that the states of one configuration are neighbours in a table.
  std::uint32_t index(const Key& key) const {
    const auto first = static_cast<std::uint32_t>(key.configuration[0]);
    const auto second = static_cast<std::uint32_t>(key.configuration[1]);
    return (second << widths_[0] | first) << cell_bits_ | key.cell;
  }

  // A key's text form is its cell and fields in hexadecimal, joined by dashes: "1c-e4".
  std::string write(const Key& key) const;
  std::optional<Key> read(std::string_view text) const;

 private:
  int cells_;
  int cell_bits_;
  std::vector<Field> fields_;
  // The lowest bit of each field, and the bits in use in each word.
  std::vector<int> shifts_;
  std::array<int, 2> widths_{};
};

// Comparing arrays with == calls memcmp, which WebAssembly does a byte at a time.
constexpr bool same(const Configuration& a, const Configuration& b) {
  return a[0] == b[0] && a[1] == b[1];
}

constexpr Configuration operator|(const Configuration& a, const Configuration& b) {
  return {a[0] | b[0], a[1] | b[1]};
}

constexpr bool same(const Key& a, const Key& b) {
  return a.cell == b.cell && same(a.configuration, b.configuration);
}

// Hashes only choose where to look: tables always compare whole keys.
constexpr std::uint32_t hash_of(const Configuration& configuration, std::uint64_t salt = 0) {
  // A multiplication carries bits upwards only, so the high half is folded down between two.
  std::uint64_t mixed = (configuration[0] + salt) * 0x9E3779B97F4A7C15;
  mixed = (std::rotl(mixed, 32) ^ configuration[1]) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ mixed >> 32) * 0x94D049BB133111EB;
  return static_cast<std::uint32_t>(mixed >> 32);
}

constexpr std::uint32_t hash_of(const Key& key) {
  return hash_of(key.configuration, key.cell * 0xD1B54A32D192ED03);
}

}  // namespace statewave
