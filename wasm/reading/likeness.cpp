#include "reading/likeness.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>

#include "text/line.hpp"
#include "text/symbol_set.hpp"

namespace statewave {
namespace {

constexpr int points_for_opening = 2;
constexpr std::string_view digits = "0123456789";

int count_of(std::string_view symbols, const SymbolSet& among) {
  return static_cast<int>(
      std::ranges::count_if(symbols, [&](char each) { return among.has(each); }));
}

// How many different symbols are in use and not known. All beyond ASCII count as one.
int foreign_symbols(std::string_view text, const SymbolSet& known) {
  const SymbolSet in_use(text);
  int foreign = std::ranges::any_of(text, [](unsigned char byte) { return byte > '~'; }) ? 1 : 0;
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    if (in_use.has(symbol) && !known.has(symbol)) ++foreign;
  }
  return foreign;
}

// The text without its headers, so that their digits are not taken for marks.
std::string marks_in(const Judge& judge, std::string_view sample) {
  if (judge.header_numbers == 0) return std::string(sample);
  const Line first = Line::first_of(sample);
  std::string marks(first.text);
  for (int number = 0; number < judge.header_numbers; ++number) {
    marks.erase(0, marks.find_first_not_of(' ', marks.find(' ')));
  }
  if (first.is_numbers()) marks.clear();
  std::string numbers;
  for (Line line = first.next(); !line.is_end(); line = line.next()) {
    (line.is_numbers() && line.is_spaced() ? numbers : marks) += line.text;
  }
  return marks.empty() ? numbers : marks;
}

// The marks that stand once, or in a chain, are what tells one problem's boards from another's.
struct Landmarks {
  int all = 0;
  int in_use = 0;
};

Landmarks landmarks_in(Palette palette, const SymbolSet& symbols) {
  Landmarks landmarks;
  for (const Mark& mark : palette) {
    if (mark.placement != Placement::once && mark.placement != Placement::chain) continue;
    ++landmarks.all;
    if (count_of(mark.symbols, symbols) > 0) ++landmarks.in_use;
  }
  return landmarks;
}

bool has_mover(Palette palette, const SymbolSet& symbols) {
  return std::ranges::any_of(palette, [&](const Mark& mark) {
    return mark.moves && mark.is_written() && count_of(mark.symbols, symbols) > 0;
  });
}

std::string in_capitals(std::string text) {
  for (char& symbol : text)
    symbol = static_cast<char>(std::toupper(static_cast<unsigned char>(symbol)));
  return text;
}

bool ends_as(const Judge& judge, std::string_view sample) {
  const std::string_view text = sample.substr(0, sample.find_last_not_of(" \n") + 1);
  return !judge.terminator.empty() && text.ends_with('\n' + std::string(judge.terminator));
}

}  // namespace

bool opens_as(const Problem& problem, std::string_view sample) {
  const Judge& judge = problem.judge;
  if (!judge.keyword.empty()) {
    if (!sample.starts_with(judge.keyword)) return false;
    return Line::first_of(sample.substr(judge.keyword.size())).text.starts_with('=');
  }
  if (judge.opening_lines.front() > 0) {
    Line line = Line::first_of(sample);
    return std::ranges::all_of(judge.opening_lines, [&](int numbers) {
      return numbers == 0 || std::exchange(line, line.next()).is_numbers(numbers);
    });
  }
  if (judge.header_numbers > 0) return leading_numbers(sample) == judge.header_numbers;
  // A case that has no header is known by its ground, or by having as many symbols as it has cells.
  const SymbolSet separators(list_separators);
  const int symbols = static_cast<int>(sample.size()) - count_of(sample, separators);
  return sample.find(ground_of(problem.palette)) != std::string_view::npos ||
         symbols == judge.sides.most * judge.sides.most;
}

int familiarity(const Problem& problem, std::string_view sample) {
  const std::size_t header_end = sample.find('\n');
  const bool has_header = problem.judge.header_numbers > 0 && header_end < sample.size() - 1;
  const std::string_view marks = has_header ? sample.substr(header_end) : sample;
  const SymbolSet in_use(marks);
  int points = opens_as(problem, sample) ? points_for_opening : 0;
  for (const Mark& mark : problem.palette) {
    if (mark.is_written() && count_of(mark.symbols, in_use) > 0) ++points;
  }
  return points - foreign_symbols(marks, SymbolSet(alphabet_of(problem.palette).append(digits)));
}

Likeness likeness_of(const Reading& reading, std::string_view sample) {
  const Problem& problem = *reading.problem;
  const Judge& judge = problem.judge;
  const bool opens_well = opens_as(problem, sample);
  if (!opens_well && !judge.has_precedence) return Likeness::none;
  if (!judge.has_rows || !judge.keyword.empty()) {
    // But for one slip of the finger.
    const bool is_numbers = count_of(sample, SymbolSet("-0123456789 \n")) + 1 >= std::ssize(sample);
    if (!reading.cases.empty() || (opens_well && reading.draft)) return Likeness::clear;
    return opens_well && (is_numbers || judge.has_rows) ? Likeness::faint : Likeness::none;
  }

  const std::string marks = marks_in(judge, sample);
  const std::string alphabet = alphabet_of(problem.palette);
  const SymbolSet in_use(marks);
  const std::string_view also = judge.header_numbers == 0 ? list_separators : "";
  const int foreign = foreign_symbols(marks, SymbolSet(alphabet + std::string(also)));
  const int known = count_of(alphabet, in_use);
  const auto [landmarks, landmarks_in_use] = landmarks_in(problem.palette, in_use);
  if (landmarks == 0) {
    if (!reading.cases.empty()) return judge.has_precedence ? Likeness::clear : Likeness::faint;
    if (opens_well && reading.draft && 3 * known >= 2 * std::ssize(alphabet))
      return Likeness::clear;
    if (opens_well && foreign == 1 && known > 4 && known + 1 == std::ssize(alphabet)) {
      return Likeness::clear;
    }
    // One stray symbol among many of the palette's own is a slip of the finger.
    const bool is_own =
        foreign == 0 ? 3 * known + 1 >= 2 * std::ssize(alphabet) : foreign == 1 && known > 4;
    return is_own && (opens_well ||
                      (known > 4 && count_of(marks, SymbolSet(alphabet)) <= std::ssize(alphabet)))
               ? Likeness::faint
               : Likeness::none;
  }
  const bool has_ground = in_use.has(ground_of(problem.palette));
  const bool has_all = landmarks_in_use == landmarks && foreign <= 2;
  const bool has_some = landmarks_in_use > 0 && foreign == 0 && has_ground;
  if (!reading.cases.empty() || (opens_well && (has_all || has_some))) return Likeness::clear;
  // Lines of bare numbers may be anything, such as a graph's edges.
  const bool has_cells = (has_ground && marks.size() < 3) ||
                         count_of(marks, SymbolSet("0123456789 ")) + 1 < std::ssize(marks);
  const bool has_play =
      has_cells && has_ground && foreign <= 1 && has_mover(problem.palette, in_use);
  if (opens_well && has_play && ends_as(judge, sample)) return Likeness::clear;
  if (opens_well && judge.has_precedence && has_ground && foreign == 1 &&
      landmarks_in(problem.palette, SymbolSet(in_capitals(marks))).in_use == landmarks) {
    return Likeness::clear;
  }
  // Its very marks, under a header with a number too many or too few.
  if (has_all && foreign == 0 && leading_numbers(sample) >= 2) return Likeness::clear;
  const bool is_begun = opens_well && foreign == 0 && has_cells;
  return is_begun || (has_all && foreign == 0) ? Likeness::faint : Likeness::none;
}

bool looks_like_board(std::string_view sample) {
  const int symbols = static_cast<int>(sample.size()) - count_of(sample, SymbolSet(" \n,[]{}\"'"));
  const bool is_list = count_of(sample, SymbolSet("[{")) > 1;
  const bool has_rows = is_list || !Line::first_of(sample).next().is_end();
  return has_rows && 2 * count_of(sample, SymbolSet(".#*+01")) >= symbols;
}

}  // namespace statewave
