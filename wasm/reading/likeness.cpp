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

// How like a problem's own the marks in a text's rows are.
class Marks {
 public:
  Marks(const Reading& reading, std::string_view sample, bool opens_well)
      : reading_(reading),
        problem_(*reading.problem),
        sample_(sample),
        opens_well_(opens_well),
        marks_(marks_in(problem_.judge, sample)),
        alphabet_(alphabet_of(problem_.palette)),
        in_use_(marks_) {
    const std::string_view also = problem_.judge.header_numbers == 0 ? list_separators : "";
    foreign_ = foreign_symbols(marks_, SymbolSet(alphabet_ + std::string(also)));
  }

  Likeness likeness() const {
    const Landmarks landmarks = landmarks_in(problem_.palette, in_use_);
    return landmarks.all == 0 ? by_alphabet() : by_landmarks(landmarks);
  }

 private:
  Likeness by_alphabet() const {
    if (!reading_.cases.empty()) {
      return problem_.judge.has_precedence ? Likeness::clear : Likeness::faint;
    }
    const int size = static_cast<int>(alphabet_.size());
    const int known = count_of(alphabet_, in_use_);
    const bool is_varied = known > 4;
    // One stray symbol among many of the palette's own is a slip of the finger.
    const bool has_slip = foreign_ == 1 && is_varied;
    if (opens_well_ && reading_.draft && 3 * known >= 2 * size) return Likeness::clear;
    if (opens_well_ && has_slip && known + 1 == size) return Likeness::clear;
    const bool is_own = has_slip || (foreign_ == 0 && 3 * known + 1 >= 2 * size);
    const bool is_begun = is_varied && count_of(marks_, SymbolSet(alphabet_)) <= size;
    return is_own && (opens_well_ || is_begun) ? Likeness::faint : Likeness::none;
  }

  Likeness by_landmarks(Landmarks landmarks) const {
    const bool has_all = landmarks.in_use == landmarks.all;
    const bool is_pure = foreign_ == 0;
    if (!reading_.cases.empty()) return Likeness::clear;
    if (opens_well_ && has_all && foreign_ <= 2) return Likeness::clear;
    if (opens_well_ && has_ground() && lacks_little(landmarks)) return Likeness::clear;
    // Its very marks, under a header with a number too many or too few.
    if (has_all && is_pure && leading_numbers(sample_) >= 2) return Likeness::clear;
    return is_pure && (has_all || (opens_well_ && has_cells())) ? Likeness::faint : Likeness::none;
  }

  // A landmark is missing or in the wrong case, but all else points to the problem.
  bool lacks_little(Landmarks landmarks) const {
    if (foreign_ > 1) return false;
    if (foreign_ == 0 && landmarks.in_use > 0) return true;
    const Palette palette = problem_.palette;
    if (has_cells() && has_mover(palette, in_use_) && ends_as(problem_.judge, sample_)) return true;
    return problem_.judge.has_precedence &&
           landmarks_in(palette, SymbolSet(in_capitals(marks_))).in_use == landmarks.all;
  }

  bool has_ground() const { return in_use_.has(ground_of(problem_.palette)); }

  // Lines of bare numbers may be anything, such as a graph's edges.
  bool has_cells() const {
    return (has_ground() && marks_.size() < 3) ||
           count_of(marks_, SymbolSet("0123456789 ")) + 1 < std::ssize(marks_);
  }

  const Reading& reading_;
  const Problem& problem_;
  std::string_view sample_;
  bool opens_well_;
  std::string marks_;
  std::string alphabet_;
  SymbolSet in_use_;
  int foreign_ = 0;
};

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

bool opens_out_of_order(const Judge& judge, std::string_view sample) {
  const std::string_view first = sample.substr(0, sample.find_first_of(" ="));
  return !first.empty() && std::ranges::count(judge.later_keywords, first) > 0 &&
         sample.find(judge.keyword) != std::string_view::npos;
}

bool is_laid_out_as(const Problem& problem, const Reading& reading, std::string_view text) {
  if (reading.cases.size() != 1) return false;
  const std::string written = problem.write(reading.cases.front().board);
  Line own = Line::first_of(written);
  Line given = Line::first_of(text);
  if (own.next().is_end()) return false;
  for (; !own.is_end() && own.text == given.text; own = own.next()) given = given.next();
  return own.is_end();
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
  if (opens_out_of_order(judge, sample)) return Likeness::clear;
  if (!opens_well && !judge.has_precedence) return Likeness::none;
  if (judge.has_rows && judge.keyword.empty()) return Marks(reading, sample, opens_well).likeness();
  // But for one slip of the finger.
  const bool is_numbers = count_of(sample, SymbolSet("-0123456789 \n")) + 1 >= std::ssize(sample);
  const bool is_bare = !problem.is_drawn() && judge.keyword.empty();
  if (is_bare) return opens_well && is_numbers ? Likeness::faint : Likeness::none;
  if (!reading.cases.empty() || (opens_well && reading.draft)) return Likeness::clear;
  const bool is_telling = is_numbers || judge.has_rows || !judge.keyword.empty();
  return opens_well && is_telling ? Likeness::faint : Likeness::none;
}

bool is_beyond_a_slip(const Reading& reading, std::string_view text) {
  if (!reading.fault || !reading.cases.empty()) return false;
  const auto& [cause, offset] = *reading.fault;
  const Problem& problem = *reading.problem;
  // A stray symbol that stands again and again is a mark.
  if (cause.code == "unknown-mark")
    return !problem.judge.has_precedence &&
           std::ranges::count(marks_in(problem.judge, text), text[offset]) > 2;
  if (cause.code != "row-length") return false;
  const Landmarks landmarks =
      landmarks_in(problem.palette, SymbolSet(marks_in(problem.judge, text)));
  return landmarks.in_use < landmarks.all;
}

bool looks_like_board(std::string_view sample) {
  const int symbols = static_cast<int>(sample.size()) - count_of(sample, SymbolSet(" \n,[]{}\"'"));
  const bool is_list = count_of(sample, SymbolSet("[{")) > 1;
  const bool has_rows = is_list || !Line::first_of(sample).next().is_end();
  return has_rows && 2 * count_of(sample, SymbolSet(".#*+01")) >= symbols;
}

}  // namespace statewave
