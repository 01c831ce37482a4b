// POJ 1475 Pushing Boxes. Any best route is right there. The one that is found is AcWing 174's too.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "puzzles/box/puzzle.hpp"
#include "text/scanner.hpp"

namespace statewave::box::poj_1475 {

inline constexpr Judge judge{.id = "poj-1475",
                             .hallmarks = "B",
                             .header_numbers = 2,
                             .terminator = "0 0",
                             .sides = {1, 20},
                             .output = Output::letters,
                             .route_letters = "nswe",
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 128};

inline constexpr std::array palette{
    Mark{"floor", ".", Placement::ground}, Mark{"wall", "#"}, Mark{"target", "T", Placement::once},
    Mark{"box", "B", Placement::once, true}, Mark{"start", "S", Placement::once, true}};
inline constexpr std::array slips{Slip{.name = "pushes-alone", .weights = Weights::zero_one},
                                  weights_ignored, settled_when_pushed};

inline Board read(Scanner& input) { return input.rows(input.grid("r", "c", judge.sides), palette); }

inline std::string write(const Board& board) { return board.with_size(); }

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const Box::State start{board.only('S', "start"), board.only('B', "box")};
  return space_of(BoxPuzzle(board, start, board.only('T', "target")));
}

// Pushes are in capitals, and a blank line follows each case.
inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  std::string letters =
      outcome.route ? spelled(*outcome.route, judge.route_letters) : "Impossible.";
  const std::vector<Key> states =
      outcome.route ? puzzle.follow(*outcome.route) : std::vector<Key>();
  for (std::size_t made = 0; made + 1 < states.size(); ++made) {
    if (states[made].configuration != states[made + 1].configuration) letters[made] += 'A' - 'a';
  }
  return "Maze #" + std::to_string(outcome.case_number) + '\n' + letters + '\n';
}

inline constexpr Problem problem{.kind = BoxPuzzle::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .effort_per_state = 16,
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::box::poj_1475
