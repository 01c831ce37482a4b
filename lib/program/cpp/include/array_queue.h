// A queue that is kept in arrays. array-queue.ts passes each of their subscripts through this.
#pragma once

#include "recorder.h"

namespace statewave {

// Some programs fill the slot at the tail, and only then decide whether to keep it. So a push is
// recorded once the next slot is written or its own is read, and what happens meanwhile waits.
class ArrayQueue {
 public:
  ~ArrayQueue() { settle(!takes_back_); }

  // `site` tells apart the places in the source that write a slot, or a part of it.
  void wrote(int line, int site, long long slot, std::string values) {
    const bool is_same = held_back != nullptr && slot == slot_;
    const bool is_new_case = is_new_search(false);
    const bool begins = is_new_case || (slot == first_slot_ && line == first_line_);
    if (!is_same || std::count(sites_.begin(), sites_.end(), site) > 0 || written_at_ != pops) {
      takes_back_ |= is_same && !begins;
      settle(!is_same || (begins && written_at_ != pops));
      if (begins && (first_line_ == 0 || head_ != none)) {
        first_slot_ = slot;
        first_line_ = line;
        head_ = none;
      }
      push_ = (begins ? "\n@search" : "") + record_of("push", line);
      slot_ = slot;
      written_at_ = pops;
      held_back = &since_;
    }
    sites_.push_back(site);
    values_ = std::move(values);
  }

  template <class Describe>
  void read(int line, long long slot, Describe describe) {
    if (slot == head_) return;
    if (slot == slot_) settle(true);
    head_ = slot;
    count_pop();
    append(record_of("pop", line, describe(slot)));
  }

 private:
  static constexpr long long none = LLONG_MIN;

  void settle(bool is_kept) {
    if (std::exchange(held_back, nullptr) == nullptr) return;
    write((is_kept ? push_ + values_ : "") + since_);
    since_.clear();
    sites_.clear();
  }

  long long slot_ = none;
  long long head_ = none;
  long long first_slot_ = none;
  int first_line_ = 0;
  int written_at_ = 0;
  bool takes_back_ = false;
  std::vector<int> sites_;
  std::string push_;
  std::string values_;
  std::string since_;
};

inline ArrayQueue array_queue;

// Stands for an index until its statement has ended, by when the slot has its value.
template <class Describe>
struct Writing {
  int line;
  int site;
  Describe describe;
  long long slot;

  operator std::ptrdiff_t() const { return slot; }
  ~Writing() {
    if (is_watched) array_queue.wrote(line, site, slot, describe(slot));
  }
};

template <class Describe>
Writing<Describe> writing(int line, int site, Describe describe, long long slot) {
  return {line, site, describe, slot};
}

template <class Describe>
std::ptrdiff_t reading(int line, Describe describe, long long slot) {
  if (is_watched) array_queue.read(line, slot, describe);
  return slot;
}

}  // namespace statewave
