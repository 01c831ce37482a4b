#include "generate/listing.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace statewave {

namespace {

// Longer lists are first cut by halves.
constexpr int most_items_tried = 48;

template <class Item>
void add_cuts(std::vector<Change>& changes, std::vector<Item> Board::* list, int records, int head,
              int stride) {
  for (int count = (records + 1) / 2; count > 0 && count * most_items_tried >= records;
       count /= 2) {
    for (int end = records; end >= count; end -= count) {
      changes.emplace_back([=](Board board) {
        const auto after = (board.*list).begin() + (head + end * stride);
        (board.*list).erase(after - (count * stride), after);
        return board;
      });
    }
  }
}

}  // namespace

void nudge(const Problem& /*problem*/, Board& board, Random& random) {
  if (board.words.empty()) {
    int& value = board.values[random.below(board.values.size())];
    const int reach = 2 + value / 2;
    value += random.between(-reach, reach);
    return;
  }
  const std::string other = random.one_of(board.words);
  const char letter = random.one_of(other);
  std::string& word = board.words[random.below(board.words.size())];
  word[random.below(word.size())] = letter;
}

std::vector<Change> shortenings(const Board& board, int head, int stride) {
  std::vector<Change> changes;
  const int values = static_cast<int>(board.values.size());
  add_cuts(changes, &Board::values, (values - head) / stride, head, stride);
  add_cuts(changes, &Board::words, (static_cast<int>(board.words.size()) - head) / stride, head,
           stride);
  // All at once, for numbers that must keep a ratio.
  for (const int divisor : {2, 3, 5}) {
    changes.emplace_back([=](Board simpler) {
      for (int& value : simpler.values) value /= divisor;
      return simpler;
    });
  }
  for (int at = 0; at < std::min(values, most_items_tried); ++at) {
    for (int by = board.values[at]; by > 0; by /= 2) {
      changes.emplace_back([=](Board simpler) {
        simpler.values[at] -= by;
        return simpler;
      });
    }
  }
  return changes;
}

}  // namespace statewave
