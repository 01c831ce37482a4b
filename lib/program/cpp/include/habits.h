// What contest programs expect of GCC, of Visual C++ and of old judges.
#pragma once

#include <bits/stdc++.h>

#include "printf_arguments.h"

namespace statewave {

// Stands before a call, with %, and gives its size_t as an int.
struct Signed {
  template <class Result>
  auto operator%(Result result) const {
    if constexpr (std::is_same_v<Result, std::size_t>) {
      return static_cast<int>(result);
    } else {
      return result;
    }
  }
};

// The same for a void pointer, which C takes for any other.
struct Untyped {
  void* address;

  Untyped operator%(void* other) const { return {other}; }
  template <class Target>
  operator Target*() const {
    return static_cast<Target*>(address);
  }
};

// Where printf writes. LeetCode reads only a method's result.
inline FILE* printed_to = stdout;

}  // namespace statewave

namespace std {

template <class... Values>
int statewave_printf(const char* format, Values... values) {
  statewave::PrintfArguments arguments(format);
  (arguments.add(values), ...);
  return vfprintf(statewave::printed_to, format, arguments.list());
}

template <class Number>
constexpr Number statewave_gcd(Number a, Number b) {
  return b == 0 ? a : statewave_gcd(b, static_cast<Number>(a % b));
}

constexpr int statewave_lg(unsigned long long value) { return 63 - __builtin_clzll(value); }

// A leftover call leaves the standard streams as they are.
inline FILE* statewave_freopen(const char*, const char*, FILE* stream) { return stream; }
inline int statewave_system(const char*) { return 0; }

inline char* statewave_gets(char* line) {
  char* end = line;
  int next = getchar();
  if (next == EOF) return nullptr;
  for (; next != '\n' && next != EOF; next = getchar()) *end++ = static_cast<char>(next);
  *end = '\0';
  return line;
}

}  // namespace std

using std::statewave_freopen;
using std::statewave_gets;
using std::statewave_printf;
using std::statewave_system;

#define __gcd(...) statewave_gcd(__VA_ARGS__)
#define __lg(...) statewave_lg(__VA_ARGS__)
#define freopen(...) statewave_freopen(__VA_ARGS__)
#define system(...) statewave_system(__VA_ARGS__)
#define printf(...) statewave_printf(__VA_ARGS__)
#define gets(...) statewave_gets(__VA_ARGS__)
#define __int64 long long
