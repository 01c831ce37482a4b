// UVa 1601 The Morning after Halloween. The width comes first, and a corridor is a space.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "puzzles/ghosts/puzzle.hpp"
#include "text/characters.hpp"
#include "text/line.hpp"
#include "text/scanner.hpp"

namespace statewave::ghosts::uva_1601 {

inline constexpr Judge judge{.id = "uva-1601",
                             .hallmarks = "a",
                             .header_numbers = 3,
                             .terminator = "0 0 0",
                             .most_cases = 10,
                             .sides = {4, GhostsPuzzle::most_side},
                             .border = '#',
                             .promise = Promise::a_way,
                             .time_limit_ms = 12'000};

inline constexpr std::array palette{
    Mark{"corridor", ".", Placement::ground},  Mark{"wall", "#"},
    Mark{"home", "A", Placement::once},        Mark{"home", "B", Placement::once},
    Mark{"home", "C", Placement::once},        Mark{"ghost", "a", Placement::once, true},
    Mark{"ghost", "b", Placement::once, true}, Mark{"ghost", "c", Placement::once, true}};

inline Move<Ghosts::State> swaps_allowed(const Ghosts& ghosts, Ghosts::State state, int number) {
  const auto next = ghosts.move(state, number);
  Ghosts::Places places = ghosts.chosen(state, number);
  const bool collides = (ghosts.count() > 1 && places[0] == places[1]) ||
                        (ghosts.count() > 2 && (places[2] == places[0] || places[2] == places[1]));
  return next || collides ? next : ghosts.at(places);
}

// Nobody may enter a cell that another is only just leaving.
inline Move<Ghosts::State> no_following(const Ghosts& ghosts, Ghosts::State state, int number) {
  const auto next = ghosts.move(state, number);
  for (int pair = 0; next && pair < ghosts.count() * ghosts.count(); ++pair) {
    const auto [ghost, other] = std::div(pair, ghosts.count());
    if (ghost != other && next->places[ghost] == state.places[other])
      return Refusal{"ghosts-collide", ghosts.cell_of(state.places[other])};
  }
  return next;
}

inline constexpr std::array slips{wrong_move<GhostsPuzzle, swaps_allowed>("swaps-allowed"),
                                  wrong_move<GhostsPuzzle, no_following>("no-following")};

inline int ghosts_on(const Board& board) {
  if (board.marks.find_first_of("cC") != std::string::npos) return 3;
  return board.marks.find_first_of("bB") != std::string::npos ? 2 : 1;
}

// The walls at both ends of a row keep its spaces, so it is read as a line.
inline Board read(Scanner& input) {
  const int cols = input.number("w", judge.sides.least, judge.sides.most);
  const Grid grid{input.number("h", judge.sides.least, judge.sides.most), cols};
  const int count = input.number("n", 1, Ghosts::most);
  const std::string alphabet = alphabet_of(palette) + ' ';
  Board board{grid};
  for (int row = 0; row < grid.rows; ++row) {
    const std::string_view line = Line::first_of(input.rest()).text;
    if (line.empty())
      throw InvalidText{message("missing-rows", grid.rows, row), input.offset_of(std::nullopt)};
    const std::size_t begin = input.offset_of(line);
    if (const auto stray = line.find_first_not_of(alphabet); stray != std::string_view::npos) {
      throw InvalidText{unknown_mark(first_characters(line.substr(stray), 1), palette),
                        begin + stray};
    }
    if (std::ssize(line) != cols)
      throw InvalidText{message("row-length", line.size(), cols), begin};
    for (int col = 0; col < cols; ++col) input.note({row, col}, begin + col);
    board.marks += line;
    input.skip(begin + line.size() - input.offset());
  }
  std::ranges::replace(board.marks, ' ', '.');
  if (ghosts_on(board) != count)
    throw InvalidText{message("ghosts-miscounted", count, ghosts_on(board)),
                      input.offset_of(std::nullopt)};
  return board;
}

// A corridor at the end of a row, which the judge never has, stays a full stop.
inline std::string write(const Board& board) {
  Board spaced = board;
  for (int index = 0; index < board.grid.size(); ++index) {
    const int col = board.grid.cell(index).col;
    if (spaced.marks[index] == '.' && col > 0 && col < board.grid.cols - 1)
      spaced.marks[index] = ' ';
  }
  return line_of(board.grid.cols, board.grid.rows, ghosts_on(board)) + spaced.lines();
}

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  const int count = ghosts_on(board);
  Ghosts::Places starts{};
  Ghosts::Places homes{};
  for (int ghost = 0; ghost < count; ++ghost) {
    starts[ghost] = board.grid.index(board.only(static_cast<char>('a' + ghost), "ghost"));
    homes[ghost] = board.grid.index(board.only(static_cast<char>('A' + ghost), "home"));
  }
  return space_of(GhostsPuzzle(board, count, starts, homes));
}

inline constexpr Problem problem{.kind = GhostsPuzzle::kind,
                                 .judge = judge,
                                 .palette = palette,
                                 .slips = slips,
                                 .effort_per_state = 3,
                                 .read = read,
                                 .write = write,
                                 .make = make,
                                 .answer = steps_or_minus_one};

}  // namespace statewave::ghosts::uva_1601
