// Indices outside arrays, memory that runs out, and recursion deeper than a browser's stack.
#pragma once

#include <bits/stdc++.h>

#include "host.h"

namespace statewave {

// As Clang's sanitiser of array bounds describes a subscript.
struct TypeName {
  unsigned short kind;
  unsigned short signedness_and_width;
  char text[1];
};

struct Subscript {
  const char* file;
  int line;
  int column;
  const TypeName* array;
  const TypeName* index;
};

// It only reports: many an accepted program reads one element too far.
extern "C" __attribute__((used)) void __ubsan_handle_out_of_bounds(const Subscript* at,
                                                                   const void* value) {
  const int bits = 1 << (at->index->signedness_and_width >> 1);
  const bool is_signed = at->index->signedness_and_width & 1;
  const auto raw = reinterpret_cast<std::uintptr_t>(value);
  const int spare = 32 - bits;
  const double index = bits > 32   ? *static_cast<const long long*>(value)
                       : is_signed ? static_cast<double>(static_cast<int>(raw << spare) >> spare)
                                   : raw;
  const char* size = std::strchr(at->array->text, '[');
  if (size != nullptr && std::strcmp(at->file, "main.cpp") == 0)
    host::outside(at->line, index, std::atoi(size + 1));
}

template <class List>
struct Checked {
  List& list;
  int line;

  constexpr decltype(auto) operator[](std::size_t index) const {
    if (index >= list.size()) host::outside(line, static_cast<int>(index), list.size());
    return list[index];
  }
};

template <class Other>
inline constexpr bool is_list = false;
template <class Item>
inline constexpr bool is_list<std::vector<Item>> = true;
template <class Item, std::size_t Size>
inline constexpr bool is_list<std::array<Item, Size>> = true;

// The sanitiser knows only built-in arrays, so every subscript also passes through this.
template <class Any>
constexpr decltype(auto) checked(int line, Any&& any) {
  if constexpr (is_list<std::decay_t<Any>>) {
    return Checked<std::remove_reference_t<Any>>{any, line};
  } else {
    return std::forward<Any>(any);
  }
}

inline const auto former_new_handler = std::set_new_handler(host::out_of_memory);

inline int depth = 0;
inline constexpr int calls_on_a_stack = 1000;

__attribute__((export_name("callBack"))) void call_back(void (*call)(void*), void* closure) {
  call(closure);
}

template <class Call>
void on_fresh_stack(Call call) {
  host::on_fresh_stack([](void* closure) { (*static_cast<Call*>(closure))(); }, &call);
}

// Runs the body of a recursive function.
template <class Body>
auto deeper(Body body) {
  struct Level {
    ~Level() { --depth; }
  } level;
  if (++depth % calls_on_a_stack != 0) return body();
  if constexpr (std::is_void_v<decltype(body())>) {
    on_fresh_stack(body);
  } else {
    std::optional<decltype(body())> result;
    on_fresh_stack([&] { result.emplace(body()); });
    return decltype(body())(std::move(*result));
  }
}

}  // namespace statewave
