#include "reading/detection.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "puzzles/registry.hpp"
#include "reading/likeness.hpp"
#include "reading/plausibility.hpp"
#include "text/line.hpp"

namespace statewave {
namespace {

// Enough to tell the problems apart, however long the text is.
constexpr std::size_t sample_size = 4096;

class Detection {
 public:
  Detection(std::string_view text, const std::vector<std::string>& preferred)
      : text_(text),
        first_symbol_(std::min(text.find_first_not_of(" \n"), text.size())),
        sample_(text.substr(first_symbol_, sample_size)),
        preferred_(preferred) {}

  Reading read(const GridSettings& settings) && {
    for (const Problem* problem : problems()) {
      if (problem != &any_grid() && is_worth_trying(*problem)) consider(*problem);
    }
    const Reading& known = best_.reading;
    if (!known.fault && known.problem->judge.has_precedence) return finish(std::move(best_));

    Attempt grid = attempt_as(any_grid(), text_, settings);
    const auto& grids = grid.reading.cases;
    const auto is_board = [](const Case& each) { return is_plausible(*each.board.notation); };
    const bool fits_grid = !grid.reading.fault && std::ranges::any_of(grids, is_board);
    if (fits_grid && gives_way_to(grid.reading)) return finish(std::move(grid));
    if (reserve_ && known.fault && likeness_of(known, sample_) != Likeness::clear)
      return finish(std::move(*reserve_));
    if (!known.fault || likeness_of(known, sample_) != Likeness::none) {
      best_.reading.fits_grid = fits_grid;
      return finish(std::move(best_));
    }
    if (grid.reading.fault && looks_like_board(sample_)) return finish(std::move(grid));
    return {&any_grid(), {}, Fault{message("unknown-problem"), first_symbol_}};
  }

 private:
  // Orders readings of one text: the greater is the likelier.
  using Likelihood = std::array<int, 6>;

  // Numbers fit many formats as a stream, so the lines must agree too, if any are left to see.
  bool is_worth_trying(const Problem& problem) const {
    const Judge& judge = problem.judge;
    if (preference_for(problem) > 0 || judge.yields) return true;
    // A symbol at a time, which over a million cells is far quicker than find_first_of.
    const auto is_in_text = [&](char symbol) {
      return text_.find(symbol) != std::string_view::npos;
    };
    if (!judge.hallmarks.empty() && std::ranges::none_of(judge.hallmarks, is_in_text)) return false;
    const Line first = Line::first_of(sample_);
    const bool is_run_together = first.next().is_end() && std::ranges::count(first.text, ' ') > 1;
    // LeetCode's box of test cases has the values without their names, a line each.
    const bool has_values =
        !judge.later_keywords.front().empty() && first.text.find_first_of("[\"") == 0;
    return has_values || opens_out_of_order(judge, sample_) || problem.judge.has_precedence ||
           opens_as(problem, sample_) || (is_run_together && problem.judge.keyword.empty());
  }

  int preference_for(const Problem& problem) const {
    return static_cast<int>(preferred_.end() - std::ranges::find(preferred_, problem.judge.id));
  }

  void consider(const Problem& problem) {
    Attempt attempt = attempt_as(problem, text_, {});
    const Reading& reading = attempt.reading;
    const bool fits = !reading.fault;
    // Rows of zeros are an empty grid, and not terminators.
    if (fits && reading.cases.empty() && !Line::first_of(sample_).next().is_end()) return;
    const bool is_unasked = preference_for(problem) == 0;
    // Lines of numbers would pass for many cases of any problem that has only a few.
    const bool is_bare =
        !problem.is_drawn() && problem.judge.one_case && problem.judge.keyword.empty();
    if (is_bare && reading.cases.size() > 1) return;
    // Nor does a fault in them point to such a problem, unless its first lines have a shape of
    // their own.
    const bool is_shaped = problem.judge.opening_lines.front() > 0 && reading.cases.empty();
    if (is_unasked && !fits && !problem.is_drawn() && problem.judge.keyword.empty() && !is_shaped)
      return;
    if (problem.judge.yields && (!fits || !is_laid_out_as(problem, reading, text_))) return;
    if (is_unasked && takes_numbers_for_words(reading)) return;
    if (fits && !reading.cases.empty()) fitting_.push_back(&problem);
    if (problem.judge.yields && is_unasked) {
      reserve_ = std::move(attempt);
      return;
    }
    const Likelihood own{fits ? 1 + preference_for(problem) : 0,
                         fits ? static_cast<int>(problem.judge.has_precedence)
                              : static_cast<int>(likeness_of(reading, sample_)),
                         reading.cases.empty() ? 0 : 1,
                         familiarity(problem, sample_),
                         reading.draft ? 1 : 0,
                         static_cast<int>(reading.reach)};
    if (own <= best_likelihood_) return;
    best_likelihood_ = own;
    best_ = std::move(attempt);
  }

  // Where any symbols make a word, so do the numbers of a problem that is not known here.
  bool takes_numbers_for_words(const Reading& reading) const {
    return reading.problem->judge.yields && !reading.cases.front().board.words.empty() &&
           text_.find_first_not_of("+-.0123456789 \n") == std::string_view::npos;
  }

  bool gives_way_to(const Reading& grid) const {
    const Reading& known = best_.reading;
    if (known.fault)
      return likeness_of(known, sample_) != Likeness::clear || is_beyond_a_slip(known, text_);
    const int preference = preference_for(*known.problem);
    if (preference_for(any_grid()) > preference) return true;
    // One rectangle is likelier than several that lie one under another, with no size between.
    const bool has_header = known.problem->judge.header_numbers > 0;
    return preference == 0 && !has_header && known.cases.size() > grid.cases.size();
  }

  Reading finish(Attempt attempt) {
    std::erase(fitting_, attempt.reading.problem);
    attempt.reading.rivals = std::move(fitting_);
    return explained(std::move(attempt), text_);
  }

  std::string_view text_;
  std::size_t first_symbol_;
  std::string_view sample_;
  const std::vector<std::string>& preferred_;
  Attempt best_;
  // One that fits, of a problem that yields to any other.
  std::optional<Attempt> reserve_;
  Likelihood best_likelihood_{-1};
  std::vector<const Problem*> fitting_;
};

}  // namespace

Reading read_any(std::string_view text, const std::vector<std::string>& preferred,
                 const GridSettings& settings) {
  return Detection(text, preferred).read(settings);
}

}  // namespace statewave
