// LeetCode 994 Rotting Oranges. Every rotten orange is a start, and there may be none.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "engine/answers.hpp"
#include "puzzles/maze/quest_mistakes.hpp"
#include "text/lists.hpp"

namespace statewave::maze::leetcode_994 {

inline constexpr Judge judge{.id = "leetcode-994",
                             .hallmarks = "2",
                             .keyword = "grid",
                             .sides = {1, 10},
                             .first_index = 0,
                             .output = Output::farthest};

inline constexpr std::array palette{Mark{"fresh", "1", Placement::ground}, Mark{"no-orange", "0"},
                                    starts("rotten", "2")};
inline constexpr std::array slips{Slip{.name = "last-round-counted", .misreport = miscounted<1>},
                                  one_source<'2'>, never_back};

inline Board read(Scanner& input) { return read_listed_board(input, judge.sides, palette); }

inline std::string write(const Board& board) { return "grid = " + as_list(board, "") + '\n'; }

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  const std::vector<int> minutes = distances_of(puzzle);
  int last = 0;
  for (std::size_t cell = 0; cell < minutes.size(); ++cell) {
    if (minutes[cell] < 0 && puzzle.board().marks[cell] == '1') return "-1";
    last = std::max(last, minutes[cell]);
  }
  return std::to_string(last + (puzzle.starts().empty() ? 0 : outcome.miscount));
}

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .make = with<four_ways>,
                                 .answer = answer};

}  // namespace statewave::maze::leetcode_994
