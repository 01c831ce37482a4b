#include "puzzles/rewriting/names.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace statewave::rewriting {
namespace {

constexpr std::size_t block_size = 4096;
constexpr std::size_t fewest_slots = 64;
// A string's view and its slots, while their lists are being doubled.
constexpr std::size_t bytes_per_name = 64;

}  // namespace

std::shared_ptr<Names> Names::of(const std::vector<std::string>& words) {
  static std::map<std::vector<std::string>, std::weak_ptr<Names>> shared;
  std::erase_if(shared, [](const auto& each) { return each.second.expired(); });
  std::shared_ptr<Names> names = shared[words].lock();
  if (!names) shared[words] = names = std::make_shared<Names>();
  return names;
}

std::uint32_t Names::number_of(std::string_view text) {
  if (2 * texts_.size() >= slots_.size()) grow();
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash & mask;
  for (; slots_[at].number != vacant; at = (at + 1) & mask) {
    if (slots_[at].hash == hash && texts_[slots_[at].number] == text) return slots_[at].number;
  }
  texts_.push_back(keep(text));
  bytes_ += text.size() + bytes_per_name;
  slots_[at] = {hash, static_cast<std::uint32_t>(texts_.size() - 1)};
  return slots_[at].number;
}

void Names::grow() {
  std::vector<Slot> larger(std::max(fewest_slots, 2 * slots_.size()));
  const std::size_t mask = larger.size() - 1;
  for (const Slot& slot : slots_) {
    if (slot.number == vacant) continue;
    std::size_t at = slot.hash & mask;
    while (larger[at].number != vacant) at = (at + 1) & mask;
    larger[at] = slot;
  }
  slots_ = std::move(larger);
}

// A block is never filled past its capacity, so it never moves.
std::string_view Names::keep(std::string_view text) {
  if (blocks_.empty() || blocks_.back().size() + text.size() > blocks_.back().capacity())
    blocks_.emplace_back().reserve(std::max(block_size, text.size()));
  const std::string_view block = blocks_.back().append(text);
  return block.substr(block.size() - text.size());
}

}  // namespace statewave::rewriting
