// Any value as the trace has it: under its own names, and otherwise as JSON.
#pragma once

#include <bits/stdc++.h>

namespace statewave {

inline constexpr int most_items = 100;

template <class Value, class = void>
inline constexpr bool is_range = false;
template <class Value>
inline constexpr bool is_range<Value, std::void_t<decltype(std::begin(std::declval<Value&>()))>> =
    true;

template <class Value, class = void>
inline constexpr bool is_tuple = false;
template <class Value>
inline constexpr bool is_tuple<Value, std::void_t<decltype(std::tuple_size<Value>::value)>> = true;

template <class Value>
inline constexpr bool is_bitset = false;
template <std::size_t Size>
inline constexpr bool is_bitset<std::bitset<Size>> = true;

// Clang calls this for each line of a struct's dump. A field that printf cannot show comes as its
// address, and the fields of a plain struct inside come one by one, further indented.
template <class Visit>
struct FieldWalk {
  Visit visit;
  std::vector<std::string> outer = {};

  template <class... Rest>
  void operator()(const char* format, Rest... rest) {
    if constexpr (sizeof...(rest) >= 3) field(format, rest...);
  }

  template <class... Rest>
  void field(const char* format, const char* indent, const char*, const char* name, Rest... rest) {
    outer.resize(std::strlen(indent) / 2 - 1);
    std::string path;
    for (const std::string& each : outer) path += each.empty() ? "" : each + '.';
    if constexpr (sizeof...(rest) == 0) {
      outer.push_back(name);
    } else {
      // The library's own names, as inside std::array, mean nothing to the user.
      if (name[0] == '_' && name[1] == '_' && !path.empty()) {
        path.pop_back();
      } else {
        path += name;
      }
      const auto value = (rest, ...);
      if constexpr (std::is_pointer_v<decltype(value)>) {
        if (std::strstr(format, "*%p") != nullptr) {
          if constexpr (is_shown<decltype(value)>(0)) visit(path, *value);
        }
      } else {
        visit(path, value);
      }
    }
  }

  // A pointer to a type that is only declared, or to void, has nothing to show.
  template <class Pointer, class = decltype(sizeof(*std::declval<Pointer>()))>
  static constexpr bool is_shown(int) {
    return true;
  }
  template <class Pointer>
  static constexpr bool is_shown(long) {
    return false;
  }
};

template <class Struct, class Visit>
void for_each_field(const Struct& value, Visit visit) {
  FieldWalk<Visit> walk{visit};
  __builtin_dump_struct(&value, walk);
}

struct Description {
  std::string text;
  int depth = 0;

  void quoted(std::string_view characters) {
    text += '"';
    for (const char each : characters.substr(0, most_items)) {
      text += each < ' ' || each > '~' || each == '"' || each == '\\' ? '?' : each;
    }
    text += '"';
  }

  template <class Items>
  void list(Items each_item) {
    int count = 0;
    text += '[';
    // A node that points to its parent would otherwise bring its whole route.
    if (++depth < 4) {
      each_item([&](const auto& item) {
        if (count++ >= most_items) return;
        if (count > 1) text += ',';
        json(item);
      });
    }
    --depth;
    text += ']';
  }

  template <class Value>
  void json(const Value& value) {
    if constexpr (std::is_floating_point_v<Value>) {
      text += std::isfinite(value) ? std::to_string(value) : "null";
    } else if constexpr (std::is_unsigned_v<Value>) {
      text += std::to_string(static_cast<unsigned long long>(value));
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      text += std::to_string(static_cast<long long>(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
      quoted(value);
    } else if constexpr (is_bitset<Value>) {
      quoted(value.to_string());
    } else if constexpr (is_range<const Value>) {
      if constexpr (std::is_same_v<std::remove_extent_t<Value>, char>) {
        if (value[0] >= ' ') return quoted({value, strnlen(value, sizeof value)});
      }
      list([&](auto add) { std::for_each(std::begin(value), std::end(value), add); });
    } else if constexpr (is_tuple<Value>) {
      list([&](auto add) { std::apply([&](const auto&... part) { (add(part), ...); }, value); });
    } else if constexpr (std::is_class_v<Value>) {
      list([&](auto add) {
        for_each_field(value, [&](const std::string&, const auto& field) { add(field); });
      });
    } else {
      text += "null";
    }
  }

  template <class Value>
  void named(const std::string& name, const Value& value) {
    text += ' ' + name + (name.empty() ? "" : "=");
    json(value);
  }

  // A state's parts, side by side. `name` is for one that has no parts.
  template <class Value>
  void state(const Value& value, const char* name = "") {
    if constexpr (std::is_pointer_v<Value> && std::is_class_v<std::remove_pointer_t<Value>>) {
      if (value != nullptr) state(*value);
    } else if constexpr (is_range<const Value> || is_bitset<Value> || !std::is_class_v<Value>) {
      named(name, value);
    } else if constexpr (is_tuple<Value>) {
      std::apply([&](const auto&... part) { (state(part), ...); }, value);
    } else {
      for_each_field(value, [&](const std::string& own, const auto& field) { named(own, field); });
    }
  }
};

template <class Value>
std::string describe(const Value& value, const char* name = "") {
  Description description;
  description.state(value, name);
  return description.text;
}

}  // namespace statewave
