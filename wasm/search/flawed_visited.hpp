// A visited set with one of the mistakes that solutions make. With any other mistake it is exact.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "core/mistake.hpp"
#include "search/hash_table.hpp"

namespace statewave {

// What a mistaken solution remembers of a key. It takes states with equal traces for one.
class Tracer {
 public:
  Tracer(KeyLayout layout, const Mistake& mistake)
      : layout_(std::move(layout)),
        modulus_(mistake.kind == MistakeKind::trusted_hash ? std::max(mistake.modulus, 1U) : 0) {
    for (int index = 0; index < std::ssize(layout_.fields()); ++index) {
      const Field& field = layout_.fields()[index];
      const auto omission = std::ranges::find(mistake.omissions, field.name, &Omission::field);
      const int parts = omission == mistake.omissions.end() ? field.parts : omission->kept;
      const std::uint64_t bits = low_bits(std::clamp(parts, 0, 64) * field.bits_per_part);
      kept_.configuration = kept_.configuration | layout_.with_only(index, bits);
    }
    if (std::ranges::count(mistake.omissions, std::string("cell"), &Omission::field) > 0)
      kept_.cell = 0;
  }

  Key operator()(const Key& key) const {
    if (modulus_ != 0) return {remainder(key)};
    return {key.cell & kept_.cell,
            {key.configuration[0] & kept_.configuration[0],
             key.configuration[1] & kept_.configuration[1]}};
  }

 private:
  // Horner's rule, 32 bits at a time, since a key may be wider than any integer.
  std::uint32_t remainder(const Key& key) const {
    std::uint64_t rest = key.cell % modulus_;
    for (int index = 0; index < std::ssize(layout_.fields()); ++index) {
      const std::uint64_t value = layout_.value_of(index, key.configuration);
      for (int left = layout_.fields()[index].bits(); left > 0; left -= 32) {
        const int width = std::min(left, 32);
        const std::uint64_t digit = value >> (left - width) & low_bits(width);
        rest = (rest << width | digit) % modulus_;
      }
    }
    return static_cast<std::uint32_t>(rest);
  }

  KeyLayout layout_;
  std::uint32_t modulus_;
  Key kept_{UINT32_MAX};
};

class FlawedVisited {
 public:
  static constexpr bool watches_pops = true;

  FlawedVisited(const KeyLayout& layout, Budget& budget, const Mistake& mistake)
      : kind_(mistake.kind), trace_(layout, mistake), marked_(budget) {}

  // Whether the key passes for new.
  bool insert(const Key& key) {
    if (kind_ == MistakeKind::no_visited) return true;
    if (kind_ == MistakeKind::late_marking) return !marked_.find(key);
    const std::uint32_t next_number = marked_.size();
    return marked_.intern(trace_(key)) == next_number;
  }

  void pop(const Key& key) {
    if (kind_ == MistakeKind::late_marking) marked_.intern(key);
  }

 private:
  MistakeKind kind_;
  Tracer trace_;
  HashTable<KeyRecord> marked_;
};

}  // namespace statewave
