// What a puzzle is: the one concept that everything else is written against.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "core/judge.hpp"
#include "core/key.hpp"
#include "core/move.hpp"
#include "core/palette.hpp"

namespace statewave {

class Scanner;

// The name of a well-known way to get a puzzle's rules wrong. The empty one is the right rules.
using Slip = std::string_view;

// The judge's input and output.
template <class R>
concept Format = requires(const R rules, Scanner& input, const Board& board, Outcome outcome) {
  { R::judge } -> std::convertible_to<Judge>;
  { R::palette } -> std::convertible_to<Palette>;
  { R::read(input) } -> std::same_as<Board>;
  { R::write(board) } -> std::same_as<std::string>;
  { rules.answer(outcome) } -> std::same_as<std::string>;
};

// All that a search needs: the moves, the goal, and a state as bits and back.
template <class R, class State = typename R::State>
concept StateSpace = requires(const R rules, State state, Configuration configuration) {
  { state.cell } -> std::convertible_to<Cell>;
  { rules.board() } -> std::same_as<const Board&>;
  { rules.is_goal(state) } -> std::same_as<bool>;
  { rules.move(state, Direction::up) } -> std::same_as<Move<State>>;
  { rules.fields() } -> std::same_as<std::vector<Field>>;
  { rules.pack(state) } -> std::same_as<Configuration>;
  { rules.unpack(state.cell, configuration) } -> std::same_as<State>;
};

// A case, by the right rules or with one slip. The constructor throws InvalidBoard.
template <class R>
concept Game = requires(const R rules, const Board& board, Slip slip) {
  R(board, slip);
  { R::slips } -> std::convertible_to<std::span<const Slip>>;
  { rules.start() } -> std::same_as<typename R::State>;
  { rules.goal_cell() } -> std::same_as<Cell>;
};

// What the page shows of a state.
template <class R>
concept Showing = requires(const R rules, typename R::State state) {
  { rules.pieces(state) } -> std::same_as<std::vector<Piece>>;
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

// A puzzle whose judge limits the steps says which answers come too late.
template <class R>
concept HasStepLimit = requires(const R rules) {
  { rules.is_too_late(0) } -> std::same_as<bool>;
};

// A mover that can land on a second cell, besides its state's own, says which.
template <class R>
concept HasFarEnd = requires(const R rules, typename R::State state) {
  { rules.far_end(state) } -> std::same_as<Cell>;
};

// A puzzle may have more to say of a case with no way, given whether the mover has lain on the
// goal.
template <class R>
concept HasReasons = requires(const R rules, bool goal_covered) {
  { rules.why_no_way(goal_covered) } -> std::same_as<std::optional<Reason>>;
};

template <class R>
concept Rules = Format<R> && StateSpace<R> && Game<R> && Showing<R>;

template <StateSpace R>
Key key_of(const R& rules, const typename R::State& state) {
  return {static_cast<std::uint32_t>(rules.board().grid.index(state.cell)), rules.pack(state)};
}

template <StateSpace R>
typename R::State state_of(const R& rules, const Key& key) {
  return rules.unpack(rules.board().grid.cell(static_cast<int>(key.cell)), key.configuration);
}

template <StateSpace R>
KeyLayout layout_of(const R& rules) {
  return {rules.board().grid, rules.fields()};
}

}  // namespace statewave
