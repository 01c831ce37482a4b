// The main program that LeetCode's own site supplies: arguments in, and the result out, as JSON.
#pragma once

#include <bits/stdc++.h>

namespace statewave::leetcode {

// Passes over commas and `name =`. Returns the character that the next value begins with.
inline int next() {
  std::string name;
  while (std::isspace(std::cin.peek()) || std::cin.peek() == ',') std::cin.get();
  if (std::isalpha(std::cin.peek())) std::getline(std::cin, name, '=');
  return (std::cin >> std::ws).peek();
}

template <class Value>
void read(Value& value) {
  std::string text;
  next();
  if constexpr (std::is_same_v<Value, std::string>) {
    std::cin >> std::quoted(value);
  } else if constexpr (std::is_same_v<Value, char>) {
    std::cin >> std::quoted(text);
    value = text[0];
  } else if constexpr (std::is_arithmetic_v<Value>) {
    std::cin >> value;
  } else {
    for (std::cin.get(); std::cin && next() != ']';) read(value.emplace_back());
    std::cin.get();
  }
}

template <class Value>
void print(const Value& value) {
  if constexpr (std::is_same_v<Value, std::string>) {
    std::cout << std::quoted(value);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    std::cout << std::boolalpha << value;
  } else {
    const char* comma = "";
    std::cout << '[';
    for (const auto& item : value) std::cout << std::exchange(comma, ","), print(item);
    std::cout << ']';
  }
}

template <class Solution, class Result, class... Arguments>
int run(Result (Solution::*method)(Arguments...)) {
  printed_to = stderr;
  while (next() != EOF) {
    std::tuple<std::decay_t<Arguments>...> arguments;
    std::apply([](auto&... each) { (read(each), ...); }, arguments);
    if (std::cin.fail()) return 1;
    const auto solution = std::make_unique<Solution>();
    // The judge reads only the result, so what the method prints goes to standard error.
    auto* const output = std::cout.rdbuf(std::cerr.rdbuf());
    const auto result =
        std::apply([&](auto&... each) { return (*solution.*method)(each...); }, arguments);
    std::cout.rdbuf(output);
    print(result);
    std::cout << '\n';
  }
  return 0;
}

}  // namespace statewave::leetcode

#define puts(text) printf("%s\n", text)
#define putchar(character) printf("%c", character)

using namespace std;
