// What a puzzle is: the one concept that everything else is written against.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "core/key.hpp"
#include "core/move.hpp"
#include "core/palette.hpp"

namespace statewave {

class Scanner;

// What the judge's statement says besides the rules.
struct Judge {
  std::string_view id;
  // How many numbers a case opens with.
  int header_numbers = 0;
  // The line that ends the input, if there is one.
  std::string_view terminator = {};
  Sides sides;
  int time_limit_ms = 0;
  int memory_limit_mb = 0;
};

// How a search ended, for the puzzle to word as its judge does.
struct Outcome {
  int case_number = 1;
  // Absent where there is no way.
  std::optional<Route> route;

  std::string steps_or(std::string_view no_way) const {
    return route ? std::to_string(route->size()) : std::string(no_way);
  }
};

// The judge's input and output.
template <class R>
concept Format = requires(const R rules, Scanner& input, const Board& board, Outcome outcome) {
  { R::judge } -> std::convertible_to<Judge>;
  { R::palette } -> std::convertible_to<Palette>;
  { R::read(input) } -> std::same_as<Board>;
  { R::write(board) } -> std::same_as<std::string>;
  { rules.answer(outcome) } -> std::same_as<std::string>;
};

// The rules themselves. The constructor throws InvalidBoard.
template <class R, class State = typename R::State>
concept Game = requires(const R rules, const Board& board, State state, Direction direction) {
  R(board);
  { state.cell } -> std::convertible_to<Cell>;
  { rules.board() } -> std::same_as<const Board&>;
  { rules.start() } -> std::same_as<State>;
  { rules.goal_cell() } -> std::same_as<Cell>;
  { rules.is_goal(state) } -> std::same_as<bool>;
  { rules.move(state, direction) } -> std::same_as<Move<State>>;
  { rules.pieces(state) } -> std::same_as<std::vector<Piece>>;
};

// A state as bits, and back.
template <class R, class State = typename R::State>
concept Packing = requires(const R rules, State state, Configuration configuration) {
  { rules.fields() } -> std::same_as<std::vector<Field>>;
  { rules.pack(state) } -> std::same_as<Configuration>;
  { rules.unpack(state.cell, configuration) } -> std::same_as<State>;
  // The cells that a part of a field speaks of.
  { rules.cells_of(state, 0, 0) } -> std::same_as<std::vector<Cell>>;
  // How the well-known solution stores the state, a line at a time.
  { rules.classic(state) } -> std::same_as<std::vector<Message>>;
};

// A puzzle whose classic solution hashes the configuration also says into which bucket.
template <class R>
concept HasBuckets = requires(const R rules, Configuration configuration) {
  { rules.bucket(configuration) } -> std::same_as<std::uint32_t>;
};

template <class R>
concept Rules = Format<R> && Game<R> && Packing<R>;

template <Rules R>
Key key_of(const R& rules, const typename R::State& state) {
  return {static_cast<std::uint32_t>(rules.board().grid.index(state.cell)), rules.pack(state)};
}

template <Rules R>
typename R::State state_of(const R& rules, const Key& key) {
  return rules.unpack(rules.board().grid.cell(static_cast<int>(key.cell)), key.configuration);
}

template <Rules R>
KeyLayout layout_of(const R& rules) {
  return {rules.board().grid, rules.fields()};
}

}  // namespace statewave
