#include "core/route.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace statewave {

namespace {

Route read_numbered(std::string_view text) {
  Route route;
  for (;;) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::size_t digits = end - text.data();
    if (error != std::errc() || digits == text.size()) return route;
    if (text[digits] == ':') {
      route.start = number;
    } else if (text[digits] == '.') {
      route.moves.push_back(number);
    } else {
      return route;
    }
    text.remove_prefix(digits + 1);
  }
}

}  // namespace

std::string spelled(const Route& route, std::string_view letters) {
  std::string text(route.moves.size(), ' ');
  std::ranges::transform(route.moves, text.begin(), [=](int move) { return letters[move]; });
  return text;
}

std::string write_route(const Route& route, Ways ways) {
  std::string letters;
  for (const Way& way : ways) letters += way.letter;
  std::string text = route.start == 0 ? "" : std::to_string(route.start) + ':';
  if (!ways.empty()) return text + spelled(route, letters);
  for (const int move : route.moves) text.append(std::to_string(move)) += '.';
  return text;
}

Route read_route(std::string_view text, Ways ways) {
  Route route;
  if (ways.empty()) return read_numbered(text);
  const char* end = std::from_chars(text.data(), text.data() + text.size(), route.start).ptr;
  if (end != text.data())
    text.remove_prefix(std::min<std::size_t>(end - text.data() + 1, text.size()));

  constexpr int no_move = -1;
  std::array<int, 256> number_of_letter{};
  number_of_letter.fill(no_move);
  for (int number = 0; const Way& way : ways) {
    number_of_letter[static_cast<unsigned char>(way.letter)] = number++;
  }
  route.moves.resize(text.size());
  auto move = route.moves.begin();
  for (const unsigned char letter : text) {
    if (number_of_letter[letter] == no_move) break;
    *move++ = number_of_letter[letter];
  }
  route.moves.erase(move, route.moves.end());
  return route;
}

}  // namespace statewave
