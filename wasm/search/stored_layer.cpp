#include "search/stored_layer.hpp"

namespace statewave {

Members::Members(std::span<const std::uint32_t> rising_numbers, Budget& budget) : blocks_(budget) {
  const std::uint32_t* const numbers = rising_numbers.data();
  const std::uint32_t size = rising_numbers.size();
  std::uint32_t blocks = std::min(size, 1U);
  for (std::uint32_t at = 1; at < size; ++at)
    blocks += numbers[at] / 64 != numbers[at - 1] / 64 ? 1 : 0;
  blocks_.resize_for_overwrite(blocks);

  for (std::uint32_t at = 0; Block & stored : blocks_) {
    Block block{0, numbers[at] / 64, at};
    for (; at < size && numbers[at] / 64 == block.index; ++at)
      block.members |= std::uint64_t{1} << numbers[at] % 64;
    stored = block;
  }
}

std::optional<std::uint32_t> Members::place_of(std::uint32_t number) const {
  const Block* block = std::ranges::lower_bound(blocks_, number / 64, {}, &Block::index);
  if (block == blocks_.end() || block->index != number / 64) return std::nullopt;
  const int bit = static_cast<int>(number % 64);
  return (block->members >> bit & 1) != 0 ? std::optional(block->place_of(bit)) : std::nullopt;
}

}  // namespace statewave
