// What a space is: all that a search needs, and the one concept that rules are written to.
#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "core/board.hpp"
#include "core/key.hpp"
#include "core/move.hpp"
#include "core/way.hpp"

namespace statewave {

// No start is listed twice. Any number of states may be goals, or none.
template <class R, class State = typename R::State>
concept Rules = requires(const R rules, State state, int number) {
  { rules.starts() } -> std::same_as<std::vector<State>>;
  { rules.ways() } -> std::convertible_to<Ways>;
  { rules.move(state, number) } -> std::same_as<Move<State>>;
  { rules.is_goal(state) } -> std::same_as<bool>;
};

// Each state has a place on a board: a `cell`, or that cell's `index` where rows and columns mean
// nothing to the rules. Without one, all states count as being on one cell.
template <class R>
concept OnBoard = requires(const R rules) {
  { rules.board() } -> std::same_as<const Board&>;
};

template <class R>
concept Indexed = requires(typename R::State state) { state.index; };

// A state has room for nothing but its place, so no cell is reached twice.
template <class R>
concept StateIsCell =
    OnBoard<R> && sizeof(typename R::State) == (Indexed<R> ? sizeof(int) : sizeof(Cell));

// Rules, and all of a state but its cell as bits and back.
template <class R, class State = typename R::State>
concept Space = Rules<R> && requires(const R rules, State state, Configuration configuration) {
  { rules.fields() } -> std::same_as<std::vector<Field>>;
  { rules.pack(state) } -> std::same_as<Configuration>;
  { rules.unpack({}, configuration) } -> std::same_as<State>;
};

template <Space R>
Grid grid_of(const R& rules) {
  if constexpr (OnBoard<R>) return rules.board().grid;
  return {1, 1};
}

template <Space R>
std::uint32_t place_of(const R& rules, const typename R::State& state) {
  if constexpr (Indexed<R>) {
    return state.index;
  } else if constexpr (OnBoard<R>) {
    return rules.board().grid.index(state.cell);
  } else {
    return 0;
  }
}

template <Space R>
Key key_of(const R& rules, const typename R::State& state) {
  return {place_of(rules, state), rules.pack(state)};
}

template <Space R>
Move<Key> packed(const R& rules, const Move<typename R::State>& move) {
  if (!move) return move.refusal();
  return {key_of(rules, *move), move.cost()};
}

template <Space R>
typename R::State state_of(const R& rules, const Key& key) {
  const auto index = static_cast<int>(key.cell);
  if constexpr (Indexed<R>) {
    return rules.unpack(index, key.configuration);
  } else {
    return rules.unpack(grid_of(rules).cell(index), key.configuration);
  }
}

template <Space R>
KeyLayout layout_of(const R& rules) {
  return {grid_of(rules), rules.fields()};
}

}  // namespace statewave
