#pragma once

#include <bits/stdc++.h>

namespace statewave {

// At a judge each integer that printf is given has a register, whatever its width, so "%d" may
// take a long. Here they are packed in memory, so each is packed at the width that is asked for.
class PrintfArguments {
 public:
  explicit PrintfArguments(const char* format) : rest_(format) {}

  template <class Value>
  void add(Value value) {
    const bool is_wide = pass_conversion();
    if constexpr (std::is_same_v<Value, float>) {
      put<double>(value);
    } else if constexpr (!std::is_integral_v<Value> && !std::is_enum_v<Value>) {
      put(value);
    } else if (is_wide) {
      put(static_cast<long long>(value));
    } else {
      put(static_cast<int>(value));
    }
  }

  va_list list() { return bytes_; }

 private:
  // Returns whether the next conversion, or its `*`, takes 64 bits.
  bool pass_conversion() {
    for (; !is_inside_ && *rest_ != '\0'; ++rest_) {
      if (*rest_ == '%' && rest_[1] == '%') {
        ++rest_;
      } else {
        is_inside_ = *rest_ == '%';
      }
    }
    rest_ += std::strspn(rest_, "-+ #.0123456789");
    is_inside_ = *rest_ == '*';
    if (is_inside_) ++rest_;
    return !is_inside_ && (*rest_ == 'j' || (*rest_ == 'l' && rest_[1] == 'l'));
  }

  template <class Value>
  void put(Value value) {
    used_ = (used_ + alignof(Value) - 1) / alignof(Value) * alignof(Value);
    std::memcpy(bytes_ + used_, &value, sizeof value);
    used_ += sizeof value;
  }

  alignas(16) char bytes_[1024];
  std::size_t used_ = 0;
  const char* rest_;
  bool is_inside_ = false;
};

}  // namespace statewave
