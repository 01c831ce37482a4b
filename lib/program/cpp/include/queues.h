// The library's queues, with a record of each push and pop.
#pragma once

#include "recorder.h"

namespace statewave {

// A function that takes any arguments can have no default one, so its line is left here first.
inline int line_of_emplace = 0;

// Since the last pop from any queue. No turn of a loop that does pop takes this many.
inline long long looks = 0;
inline constexpr int looks_when_stuck = 100'000;

class Log {
 public:
  Log() = default;
  Log(Log&&) = default;
  Log& operator=(Log&&) = default;
  // A queue that is copied into being is a part of a state, such as a snake's body.
  Log(const Log&) : is_silent_(true) {}
  Log& operator=(const Log&) { return *this; }

  // What the queue was constructed with is pushed as it is first used.
  template <class Items>
  void adopt(const Items& items, int line) {
    if (!is_watched || std::exchange(is_used_, true)) return;
    for (const auto& item : items) push(item, line);
  }

  template <class Item>
  void push(const Item& item, int line) {
    if (!is_watched || is_silent_) return;
    if (!joins<Item>("push", line)) {
      if (is_new_search(made_at_ == pops)) append("\n@search");
      append(record_of("push", line));
    }
    append(describe(item));
  }

  // The look at the front counts as the pop, since many programs remove it only after its moves.
  template <class Item>
  void look(const Item& item, int line) {
    if (is_silent_) return;
    if (line_of_loop_ != 0 && ++looks == looks_when_stuck) host::stuck(line);
    if (!is_watched || std::exchange(has_looked_, true)) return;
    if (!joins<Item>("pop", line)) {
      count_pop();
      append(record_of("pop", line));
    }
    append(describe(item));
  }

  void remove() {
    has_looked_ = false;
    if (!is_silent_ && std::exchange(looks, 0) >= looks_when_stuck) host::stuck(0);
  }

  // A loop's condition has been false once before it ends the search. Other tests prove nothing.
  bool test(bool is_empty, int line) {
    if (!is_empty) line_of_loop_ = line;
    if (is_empty && line == line_of_loop_ && !is_silent_) ended_at = pops;
    return is_empty;
  }

  void clear() { *this = Log(); }

 private:
  // Queues of numbers that move together, as one for x and one for y do, hold one state.
  template <class Item>
  bool joins(const char* verb, int line) {
    const bool is_part = joint.verb != nullptr && std::is_arithmetic_v<Item> &&
                         std::strcmp(joint.verb, verb) == 0 && std::abs(line - joint.line) <= 2 &&
                         std::count(joint.queues.begin(), joint.queues.end(), this) == 0;
    if (!is_part) joint.queues.clear();
    joint.verb = std::is_arithmetic_v<Item> ? verb : nullptr;
    joint.line = line;
    joint.queues.push_back(this);
    return is_part;
  }

  int made_at_ = pops;
  int line_of_loop_ = 0;
  bool is_silent_ = false;
  bool is_used_ = false;
  bool has_looked_ = false;
};

#define STATEWAVE_LINE int line = __builtin_LINE()

template <class Base>
class Watched : public Base {
 public:
  using Base::Base;
  using Item = typename Base::value_type;

  bool empty(STATEWAVE_LINE) const { return log_.test(Base::empty(), line); }
  auto size(STATEWAVE_LINE) const { return empty(line), Base::size(); }

  void push(Item item, STATEWAVE_LINE) {
    log_.adopt(this->c, line);
    log_.push(item, line);
    Base::push(std::move(item));
  }
  template <class... Parts>
  void emplace(Parts&&... parts) {
    push(Item(std::forward<Parts>(parts)...), line_of_emplace);
  }
  decltype(auto) front(STATEWAVE_LINE) { return seen(Base::front(), line); }
  decltype(auto) front(STATEWAVE_LINE) const { return seen(Base::front(), line); }
  decltype(auto) top(STATEWAVE_LINE) const { return seen(Base::top(), line); }
  void pop() {
    log_.remove();
    Base::pop();
  }

 private:
  template <class Reference>
  Reference& seen(Reference& item, int line) const {
    if (Base::empty()) return item;
    log_.adopt(this->c, line);
    log_.look(item, line);
    return item;
  }

  mutable Log log_;
};

}  // namespace statewave

namespace std {

template <class Item, class Items = deque<Item>>
using statewave_queue = statewave::Watched<queue<Item, Items>>;

template <class Item, class Items = vector<Item>, class Less = less<Item>>
using statewave_priority_queue = statewave::Watched<priority_queue<Item, Items, Less>>;

template <class Item>
class statewave_deque : public deque<Item> {
  using Base = deque<Item>;

 public:
  using Base::Base;

  bool empty(STATEWAVE_LINE) const { return log_.test(Base::empty(), line); }
  auto size(STATEWAVE_LINE) const { return empty(line), Base::size(); }
  void clear() { log_.clear(), Base::clear(); }

  void push_back(Item item, STATEWAVE_LINE) { Base::push_back(pushed(item, line)); }
  void push_front(Item item, STATEWAVE_LINE) { Base::push_front(pushed(item, line)); }
  template <class... Parts>
  Item& emplace_back(Parts&&... parts) {
    return push_back(Item(std::forward<Parts>(parts)...), statewave::line_of_emplace), Base::back();
  }
  template <class... Parts>
  Item& emplace_front(Parts&&... parts) {
    push_front(Item(std::forward<Parts>(parts)...), statewave::line_of_emplace);
    return Base::front();
  }

  Item& front(STATEWAVE_LINE) { return look(Base::front(), line), Base::front(); }
  const Item& front() const { return Base::front(); }
  void pop_front(STATEWAVE_LINE) { look(Base::front(), line), log_.remove(), Base::pop_front(); }
  void pop_back(STATEWAVE_LINE) { look(Base::back(), line), log_.remove(), Base::pop_back(); }

 private:
  Item&& pushed(Item& item, int line) {
    log_.adopt(*this, line);
    log_.push(item, line);
    return std::move(item);
  }

  void look(const Item& item, int line) {
    if (Base::empty()) return;
    log_.adopt(*this, line);
    log_.look(item, line);
  }

  mutable statewave::Log log_;
};

}  // namespace std
