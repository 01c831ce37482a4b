// Strings do not fit in a key, so they are numbered as they are met.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace statewave::rewriting {

class Names {
 public:
  // All puzzles of one case share their numbers, so that their keys can be compared.
  static std::shared_ptr<Names> of(const std::vector<std::string>& words);

  std::uint32_t number_of(std::string_view text);

  // Empty for a number that has not been given out. It lasts as long as the names.
  std::string_view text_of(std::uint32_t number) const {
    return number < texts_.size() ? texts_[number] : std::string_view();
  }
  std::uint64_t bytes() const { return bytes_; }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  // With its hash at hand, a string is compared only with its like.
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = vacant;
  };

  void grow();
  std::string_view keep(std::string_view text);

  // Strings lie end to end in blocks, since an allocation for each would take most of the time.
  std::deque<std::string> blocks_;
  std::vector<std::string_view> texts_;
  // Probed in line, and never more than half full.
  std::vector<Slot> slots_;
  std::uint64_t bytes_ = 0;
};

}  // namespace statewave::rewriting
