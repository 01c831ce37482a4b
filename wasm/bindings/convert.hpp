// Copies C++ values out as plain JavaScript ones, which need no delete() and survive memory growth,
// and gives each its name in the generated TypeScript types. What comes in has been checked by
// lib/engine/signatures.ts.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// In text_codec.js.
extern "C" emscripten::EM_VAL decode_text(const char* bytes, std::size_t length);

namespace statewave::js {

// A JavaScript value that stands for a T. emscripten::register_type names it.
template <class T>
struct Typed : emscripten::val {
  explicit Typed(emscripten::val value) : emscripten::val(std::move(value)) {}
};

template <class T>
using Array = Typed<std::vector<T>>;
template <class T>
using Maybe = Typed<std::optional<T>>;
// Embind's own type for strings includes byte arrays, which never come out.
using Text = Typed<std::string>;

// An enum crosses as a string. Each specialises this with its values' names, in order.
template <class Enum>
inline constexpr std::span<const char* const> names_of;

template <class T>
auto out(const T& value) {
  if constexpr (std::is_convertible_v<T, std::string_view>) {
    const std::string_view text = value;
    return Text(emscripten::val::take_ownership(decode_text(text.data(), text.size())));
  } else if constexpr (std::is_same_v<T, char>) {
    return out(std::string(value == 0 ? 0 : 1, value));
  } else if constexpr (requires { value.has_value(); }) {
    return Maybe<typename T::value_type>(value ? emscripten::val(out(*value)) : emscripten::val());
  } else if constexpr (std::is_enum_v<T>) {
    return Typed<T>(emscripten::val(names_of<T>[static_cast<std::size_t>(value)]));
  } else if constexpr (std::is_convertible_v<T, std::span<const std::uint32_t>>) {
    const emscripten::val view(emscripten::typed_memory_view(value.size(), value.data()));
    return Array<std::uint32_t>(view.call<emscripten::val>("slice"));
  } else if constexpr (requires { value.begin(); }) {
    auto array = emscripten::val::array();
    for (const auto& item : value) array.call<void>("push", out(item));
    return Array<typename T::value_type>(array);
  } else {
    return value;
  }
}

template <class Enum>
Enum enum_from(const emscripten::val& name) {
  for (std::size_t value = 0; value < names_of<Enum>.size(); ++value) {
    if (name.strictlyEquals(emscripten::val(names_of<Enum>[value])))
      return static_cast<Enum>(value);
  }
  return {};
}

template <class Enum>
std::string union_of() {
  std::string type;
  for (const char* name : names_of<Enum>)
    type += std::string(type.empty() ? "'" : " | '") + name + "'";
  return type;
}

template <class Enum>
void declare_enum() {
  emscripten::register_type<Typed<Enum>>(union_of<Enum>().c_str());
}

// Names a type's array and optional forms.
template <class T>
void declare_forms(const std::string& name) {
  emscripten::register_type<Array<T>>((name + "[]").c_str());
  emscripten::register_type<Maybe<T>>((name + " | undefined").c_str());
}

// A struct that only ever travels out, as an object.
template <class T>
class Record {
 public:
  explicit Record(const char* name) : object_(name) { declare_forms<T>(name); }

  template <auto member>
  Record& field(const char* name) {
    using Out = decltype(out(std::declval<T>().*member));
    object_.field(
        name, +[](const T& record) { return out(record.*member); }, +[](T&, const Out&) {});
    return *this;
  }

  template <class Out>
  Record& computed(const char* name, Out (*compute)(const T&)) {
    object_.field(name, compute, +[](T&, const Out&) {});
    return *this;
  }

 private:
  emscripten::value_object<T> object_;
};

}  // namespace statewave::js
