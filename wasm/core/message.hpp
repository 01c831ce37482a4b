// What C++ says to people: a code and its values. The catalogue in lib/words turns it into a
// sentence.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace statewave {

struct Message {
  std::string code;
  std::vector<std::string> values = {};

  bool operator==(const Message&) const = default;
};

// Why a case has no way, by its puzzle's own rules.
using Reason = Message;

template <class Value>
std::string text_of(const Value& value) {
  if constexpr (std::is_same_v<Value, char>) {
    return std::string(1, value);
  } else if constexpr (std::is_integral_v<Value>) {
    return std::to_string(value);
  } else {
    return std::string(value);
  }
}

template <class... Values>
Message message(std::string_view code, const Values&... values) {
  return {std::string(code), {text_of(values)...}};
}

}  // namespace statewave
