// Makes one test case by hill climbing: from the best of some random boards, a small change is
// kept whenever it scores no worse. Effort is counted in states and cells, never in time, so a
// recipe gives the same case on every platform.
#pragma once

#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "generate/trial.hpp"

namespace statewave {

enum class Flavour : std::uint8_t {
  mixed,  // one of the others, most often a case that exposes a known mistake
  solvable,
  impossible,
  long_answer,
  heavy,     // as many states as can be found, up to the most that the recipe allows
  exposing,  // the recipe's mistake changes the answer, or multiplies the work
};

struct Recipe {
  std::uint32_t seed = 0;
  // Tells apart the cases of one seed.
  std::uint32_t number = 0;
  Flavour flavour = Flavour::mixed;
  // The most rows and columns.
  int side = 1;
  // A board with a larger search is passed over.
  std::uint32_t most_states = UINT32_MAX;
  Mistake mistake = {};
  // In place of the flavour's own, which for a heavy case has no end.
  std::optional<std::uint64_t> effort = std::nullopt;
  // Whether the board is to have its problem's oddity. No other board has it.
  bool is_unusual = false;
};

class Generator {
 public:
  Generator(const Problem& problem, Recipe recipe, Budget& budget);

  // Spends about that much effort, and tries one board at least.
  void advance(std::uint64_t effort);
  bool is_done() const;

  const Problem& problem() const { return problem_; }
  int boards_tried() const { return boards_tried_; }

  struct Candidate {
    Board board;
    Trial trial;
    // Zero for a board that is not of the flavour.
    std::uint64_t score = 0;
    bool exposes = false;
  };

  // The best so far. Null while there is none of the flavour, and perhaps for good at this size.
  const Candidate* best() const;

 private:
  bool is_aimed_at_size() const { return aim_ == Flavour::heavy || aim_ == Flavour::long_answer; }
  Board next_board();
  Grid next_grid();
  void consider(Board board);
  std::uint64_t score_of(const Trial& trial) const;
  void try_mistake(Candidate& candidate);

  const Problem& problem_;
  Recipe recipe_;
  Budget& budget_;
  Random random_;
  // What the climb is after. For a mixed case, this is one of the other flavours.
  Flavour aim_;
  std::optional<Candidate> current_;
  std::optional<Candidate> best_;
  // A board to try next, and whether the one being tried was such a board.
  std::optional<Board> lead_;
  bool follows_lead_ = false;
  std::uint64_t spent_ = 0;
  int boards_tried_ = 0;
  // Since the present climb began, and since it last gained.
  int climb_length_ = 0;
  int stale_ = 0;
};

}  // namespace statewave
