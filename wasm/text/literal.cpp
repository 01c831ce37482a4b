#include "text/literal.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <initializer_list>
#include <string>

#include "text/characters.hpp"
#include "text/line.hpp"

namespace statewave {
namespace {

constexpr std::string_view openings = "[{(";
constexpr std::string_view digits = "0123456789";
constexpr std::size_t longest_declaration = 120;
constexpr std::size_t longest_name = 20;
constexpr auto nowhere = std::string_view::npos;

// A bracket may also open a subscript, a call, or an object of JSON.
bool opens_table(std::string_view before, std::string_view from) {
  const unsigned char last = before.empty() ? ' ' : before.back();
  const bool is_attached = std::isalnum(last) != 0 || last == '_' || last == ']';
  if (from.front() != '{') return !is_attached;
  const std::string_view inside = without_leading(" \n", from.substr(1));
  return !inside.starts_with('"') || !inside.substr(1 + inside.find('"', 1)).starts_with(':');
}

// Two whole numbers in brackets, at the head of the text.
std::optional<Cell> pair_at(std::string_view text) {
  Cell cell;
  for (int* number : {&cell.row, &cell.col}) {
    text = without_leading(" \n", text.substr(std::min<std::size_t>(1, text.size())));
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), *number);
    if (error != std::errc()) return std::nullopt;
    text = without_leading(" \n", text.substr(end - text.data()));
  }
  return text.find_first_of("]})") == 0 ? std::optional(cell) : std::nullopt;
}

bool is_named(std::string_view before, std::initializer_list<std::string_view> names) {
  std::string name(before.substr(before.size() - std::min(before.size(), longest_name)));
  name.erase(0, name.find_last_of(",\n") + 1);
  for (char& symbol : name)
    symbol = static_cast<char>(std::tolower(static_cast<unsigned char>(symbol)));
  return std::ranges::any_of(names,
                             [&](std::string_view each) { return name.find(each) != nowhere; });
}

void take_values(std::string_view code, Literal& literal) {
  for (auto at = code.find_first_of("=:[{("); at != nowhere;
       at = code.find_first_of("=:[{(", at + 1)) {
    const std::string_view before = code.substr(0, at);
    if (openings.find(code[at]) == nowhere) {
      literal.has_unused |= without_leading(" \"", code.substr(at + 1)).find_first_of(digits) == 0;
    } else if (const auto cell = pair_at(code.substr(at))) {
      const bool is_inside = literal.table.grid.contains(*cell);
      if (is_inside && is_named(before, {"start", "source", "src", "entrance"})) {
        literal.start = cell;
      } else if (is_inside && is_named(before, {"goal", "end", "dest", "target", "exit"})) {
        literal.goal = cell;
      } else {
        literal.has_unused = true;
      }
    }
  }
}

// A list of lists or of strings, unlike a pair or a call.
bool holds_rows(std::string_view text) {
  const auto at = find_table(text);
  return at && without_leading(" \n", text.substr(*at + 1)).find_first_of("[{(\"'") == 0;
}

}  // namespace

std::optional<std::size_t> find_table(std::string_view text) {
  const std::string_view opening = text.substr(0, longest_declaration);
  for (auto at = opening.find_first_of(openings); at != nowhere;
       at = opening.find_first_of(openings, at + 1)) {
    const std::string_view before = text.substr(0, at);
    // Only the brace of an object or the declaration itself may stand on a line above.
    const Line first = Line::first_of(without_leading("{ \n", before));
    if (!first.next().is_end()) break;
    const bool is_declared = first.is_end() || before.find_first_of("=:(") != nowhere;
    if (is_declared && opens_table(before, text.substr(at))) return at;
  }
  return std::nullopt;
}

Literal read_literal(Scanner& input, std::size_t table_at, int most_side) {
  input.skip(table_at);
  Literal literal{read_table(input, most_side)};
  const std::string_view rest = input.rest();
  std::size_t end = rest.substr(0, rest.find('\n')).find_last_not_of(' ') + 1;
  for (Line line = Line::first_of(rest.substr(end)); !line.is_end(); line = line.next()) {
    const std::size_t begin = line.text.data() - rest.data();
    const bool is_code = line.text.find_first_of("=[]{}()") != nowhere;
    if (!is_code || holds_rows(rest.substr(begin))) break;
    end = begin + line.text.size();
  }
  take_values(rest.substr(0, end), literal);
  input.skip(end);
  return literal;
}

}  // namespace statewave
