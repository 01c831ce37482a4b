#include "reading/lookout.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "puzzles/registry.hpp"
#include "reading/likeness.hpp"
#include "reading/plausibility.hpp"
#include "text/characters.hpp"
#include "text/symbol_set.hpp"

namespace statewave {
namespace {

// A try that fails costs the bytes that it may have looked at, and this much more for its throw.
constexpr std::size_t effort_of_throw = 5'000;
constexpr std::size_t most_effort = 200'000'000;
// Longer than any header.
constexpr std::size_t glance = 64;

bool is_letter(unsigned char symbol) { return std::isalpha(symbol) != 0; }
bool is_digit(unsigned char symbol) { return std::isdigit(symbol) != 0; }
bool is_letter_or_digit(unsigned char symbol) { return std::isalnum(symbol) != 0; }

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

// A case may follow a colon or a quotation mark with no space, and a header even a letter.
std::string_view first_word(std::string_view text) {
  const auto ends_between = [](char last, char next) {
    const bool begins_word = is_letter(next) && !is_letter_or_digit(last);
    return next == ' ' || next == '\n' || begins_word || (is_digit(next) && !is_digit(last));
  };
  return text.substr(0, std::ranges::adjacent_find(text, ends_between) - text.begin() + 1);
}

bool is_sign(std::string_view text) {
  return text.size() > 1 && text[0] == '-' && is_digit(text[1]);
}

bool is_at_line_end(std::string_view text) {
  text = without_leading(" ", text);
  return text.empty() || text.front() == '\n';
}

// Two numbers or more, and then anything but a word: a case of any puzzle, sound or not. Numbers
// with nothing after them are answers.
bool begins_like_case(std::string_view text) {
  if (!is_digit(text.front()) || leading_numbers(text.substr(0, glance)) < 2) return false;
  const std::string_view next = without_leading(" \n", without_leading("-0123456789 ", text));
  const std::string_view word = next.substr(0, next.find_first_of(" \n:,"));
  return word.size() == 1 || !std::ranges::all_of(word, is_letter);
}

// What the first few words of a case may be made of.
SymbolSet openers_of(const Problem& problem) {
  std::string symbols = "0123456789 \n";
  if (problem.judge.header_numbers > 0) return SymbolSet(symbols);
  for (const unsigned char cell : alphabet_of(problem.palette)) {
    symbols += {static_cast<char>(cell), static_cast<char>(std::toupper(cell))};
  }
  return SymbolSet(symbols.append(list_separators));
}

class Lookout {
 public:
  // Whether to take boards that break the rules. Any numbers make such a board of some puzzle.
  enum class Drafts : std::uint8_t { taken, left };

  Lookout(const Problem& problem, std::string_view text, Drafts drafts)
      : problem_(problem), text_(text), drafts_(drafts), openers_(openers_of(problem)) {}

  std::vector<Sighting> search() && {
    for (std::size_t at = next_word(0); at < text_.size(); at = next_word(look_at(at))) {
      if (effort_ > most_effort || sightings_.size() > most_cases) {
        add({{at, text_.size()}});
        break;
      }
    }
    return std::move(sightings_);
  }

 private:
  struct Found {
    std::size_t length = 0;
    bool keeps_rules = false;
    bool is_all_digits = false;
    bool is_solved = false;
  };

  // What the line holds before the word in hand. A label ends in a colon.
  enum class Before : std::uint8_t { nothing, label, words };

  std::size_t next_word(std::size_t from) {
    for (; from < text_.size() && (text_[from] == ' ' || text_[from] == '\n'); ++from) {
      if (text_[from] == '\n') before_ = Before::nothing;
    }
    return from;
  }

  // Returns where to go on.
  std::size_t look_at(std::size_t at) {
    const std::string_view rest = text_.substr(at);
    if (const auto whole = whole_case(at)) {
      add(*whole);
      before_ = Before::words;
      return whole->span.end;
    }
    if (before_ != Before::words && (begins_like_case(rest) || begins_like_cells(rest))) doubt(at);

    const std::string_view word = first_word(rest);
    if (word.back() == ':') {
      before_ = Before::label;
    } else if (std::ranges::any_of(word, is_letter_or_digit) || is_sign(rest)) {
      before_ = Before::words;
    }
    return at + word.size();
  }

  std::optional<Sighting> whole_case(std::size_t at) {
    const std::string_view rest = text_.substr(at);
    const auto found = may_open_case(rest) ? read_case(rest) : std::nullopt;
    if (!found) return std::nullopt;
    // A number on a line of its own may as well be the answer to the case before.
    const bool opens_well = may_open_case(first_line(rest.substr(0, glance)));
    const bool stands_apart =
        opens_well && before_ != Before::words && is_at_line_end(rest.substr(found->length));
    // A board that is being drawn breaks the rules, but so does any block of small numbers.
    const bool is_draft = drafts_ == Drafts::taken && stands_apart && !found->is_all_digits;
    if (!found->keeps_rules && !is_draft) return std::nullopt;
    // A board that starts on its goal is there to show the goal.
    return Sighting{{at, at + found->length}, true, stands_apart && !found->is_solved};
  }

  // Whether the text opens with a header's worth of numbers or, where there is no header, with
  // cells. This spares most words a try.
  bool may_open_case(std::string_view text) const {
    if (!problem_.judge.keyword.empty()) return opens_as(problem_, text.substr(0, glance));
    const std::string_view opening = openers_.run_of(text.substr(0, glance));
    if (problem_.judge.header_numbers == 0) {
      const auto is_cell = [](char symbol) {
        return is_digit(symbol) || symbol == '.' || symbol == '#';
      };
      return std::ranges::count_if(opening, is_cell) > 1;
    }
    std::string numbers(opening);
    std::ranges::replace(numbers, '\n', ' ');
    return leading_numbers(numbers) >= problem_.judge.header_numbers;
  }

  // Where cases have no header: their keyword, or a line with most of a board on it.
  bool begins_like_cells(std::string_view text) const {
    const Judge& judge = problem_.judge;
    if (!judge.keyword.empty()) return opens_as(problem_, text.substr(0, glance));
    if (judge.header_numbers > 0) return false;
    const std::string_view cells = first_line(openers_.run_of(text.substr(0, glance)));
    return std::ranges::count_if(cells, is_digit) > judge.sides.most * judge.sides.most / 2;
  }

  std::optional<Found> read_case(std::string_view text) {
    Scanner input(text);
    std::optional<Found> found;
    Board board;
    try {
      board = problem_.read(input);
      if (problem_.configure != nullptr) problem_.configure(board, {});
      if (!board.notation || is_plausible(*board.notation)) {
        const bool is_solved = Puzzle(problem_, board).starts_on_goal();
        return Found{input.offset(), true, false, is_solved && !problem_.judge.may_start_on_goal};
      }
    } catch (const InvalidBoard&) {
      found = Found{input.offset(), false, std::ranges::all_of(board.marks, is_digit)};
    } catch (const InvalidText&) {
      found = std::nullopt;
    }
    effort_ += effort_of_throw + input.offset() + first_line(text.substr(input.offset())).size();
    return found;
  }

  // Lines in a row that each begin like a case are one sighting.
  void doubt(std::size_t at) {
    if (!sightings_.empty() && at < sightings_.back().span.end) return;
    const std::size_t end = at + first_line(text_.substr(at)).size();
    effort_ += end - at;
    if (!sightings_.empty() && !sightings_.back().is_whole && follows_last_sighting(at)) {
      sightings_.back().span.end = end;
    } else {
      add({{at, end}});
    }
  }

  // A line that began like a case may turn out to hold one further on.
  void add(Sighting next) {
    if (!sightings_.empty()) {
      Span& last = sightings_.back().span;
      last.end = std::min(last.end, next.span.begin);
    }
    sightings_.push_back(next);
  }

  bool follows_last_sighting(std::size_t at) const {
    return text_.find_first_not_of(" \n", sightings_.back().span.end) == at;
  }

  const Problem& problem_;
  std::string_view text_;
  Drafts drafts_;
  SymbolSet openers_;
  std::vector<Sighting> sightings_;
  Before before_ = Before::nothing;
  std::size_t effort_ = 0;
};

}  // namespace

std::vector<Sighting> look_for(const Problem& problem, std::string_view text) {
  return Lookout(problem, text, Lookout::Drafts::taken).search();
}

std::vector<Sighting> look_for_any(std::string_view text) {
  std::vector<Sighting> best;
  std::ptrdiff_t most_read = -1;
  for (const Problem* problem : problems()) {
    if (!problem->judge.has_precedence) continue;
    std::vector<Sighting> sightings = Lookout(*problem, text, Lookout::Drafts::left).search();
    std::ptrdiff_t read = 0;
    for (const auto& [span, is_whole, stands_apart] : sightings) {
      if (is_whole) read += static_cast<std::ptrdiff_t>(span.end - span.begin);
    }
    if (read > most_read) {
      most_read = read;
      best = std::move(sightings);
    }
  }
  return best;
}

}  // namespace statewave
