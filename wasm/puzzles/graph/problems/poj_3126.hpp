// POJ 3126 Prime Path.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/answers.hpp"
#include "engine/sheet.hpp"
#include "engine/slips.hpp"
#include "engine/space_of.hpp"
#include "generate/listing.hpp"
#include "puzzles/graph/rules.hpp"
#include "text/scanner.hpp"

namespace statewave::graph::poj_3126 {

inline constexpr Judge judge{.id = "poj-3126",
                             .header_numbers = 2,
                             .opening_lines = {1, 2},
                             .has_rows = false,
                             .is_counted = true,
                             .most_cases = 100,
                             .sides = {1, 10},
                             .first_index = 0,
                             .promise = Promise::a_way,
                             .may_start_on_goal = true,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 64};

inline Move<Primes::State> zero_leads(const Primes& primes, Primes::State state, int number) {
  const Primes::State next = Primes::changed(state, number);
  return primes.is_barred(next) ? primes.move(state, number) : next;
}

inline constexpr std::array slips{wrong_move<Primes, zero_leads>("zero-leads"), needs_a_move};

// A # for each number that is not prime.
inline const std::string& sieve() {
  static const std::string marks = [] {
    std::string all = "##" + std::string(Digits::count - 2, '.');
    for (int prime = 2; prime * prime < Digits::count; ++prime) {
      for (int multiple = prime * prime; multiple < Digits::count; multiple += prime)
        all[multiple] = '#';
    }
    return all;
  }();
  return marks;
}

inline Board read(Scanner& input) {
  std::vector<int> primes;
  for (const char* name : {"a", "b"}) {
    input.skip_blanks();
    const std::size_t at = input.offset();
    const int number = primes.emplace_back(input.number(name, 1000, Digits::count - 1));
    if (sieve()[number] == '#') throw InvalidText{message("composite", number), at};
  }
  return Board::listing(std::move(primes));
}

inline std::string write(const Board& board) { return line_of(board.values[0], board.values[1]); }

inline Board stage(const Board& board) {
  Board sheet = sheet_of(Digits::count, board.values[0], board.values[1]);
  sheet.marks = sieve();
  return sheet;
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  return space_of(Primes(stage(board)));
}

inline std::string answer(const Puzzle& /*puzzle*/, const Outcome& outcome) {
  return outcome.steps_or("Impossible");
}

inline Board random_primes(const Problem& /*problem*/, Style /*style*/, Random& random) {
  const auto prime = [&] {
    return static_cast<int>(sieve().find('.', random.between(1000, 9973)));
  };
  const int first = prime();
  return Board::listing({first, random.one_in(12) ? first : prime()});
}

inline constexpr PuzzleKind kind{"graph", {}, by_listing<2, 1>(random_primes)};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = sheet_palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::graph::poj_3126
