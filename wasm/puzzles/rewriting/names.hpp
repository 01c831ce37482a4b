// Strings do not fit in a key, so they are numbered as they are met.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace statewave::rewriting {

class Names {
 public:
  // All puzzles of one case share their numbers, so that their keys can be compared.
  static std::shared_ptr<Names> of(const std::vector<std::string>& words) {
    static std::map<std::vector<std::string>, std::weak_ptr<Names>> shared;
    std::erase_if(shared, [](const auto& each) { return each.second.expired(); });
    std::shared_ptr<Names> names = shared[words].lock();
    if (!names) shared[words] = names = std::make_shared<Names>();
    return names;
  }

  std::uint32_t number_of(std::string text) {
    if (const auto found = numbers_.find(text); found != numbers_.end()) return found->second;
    // The string, its entry in the table, and what the allocator adds to each.
    bytes_ += text.size() + 64;
    const auto number = static_cast<std::uint32_t>(texts_.size());
    numbers_.emplace(texts_.emplace_back(std::move(text)), number);
    return number;
  }

  // Empty for a number that has not been given out.
  std::string_view text_of(std::uint32_t number) const {
    return number < texts_.size() ? texts_[number] : std::string_view();
  }
  std::uint64_t bytes() const { return bytes_; }

 private:
  // A deque never moves what it holds, so the views stay good.
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
  std::uint64_t bytes_ = 0;
};

}  // namespace statewave::rewriting
