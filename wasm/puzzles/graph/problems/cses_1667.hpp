// CSES 1667 Message Route. A case is n and the two ends of each link. Any shortest route is right.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <set>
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

namespace statewave::graph::cses_1667 {

inline constexpr int most_nodes = 100'000;
inline constexpr int most_links = 200'000;

inline constexpr Judge judge{.id = "cses-1667",
                             .header_numbers = 2,
                             .opening_lines = {2, 2},
                             .has_rows = false,
                             .one_case = true,
                             .sides = {2, 317},
                             .output = Output::named,
                             .time_limit_ms = 1000,
                             .memory_limit_mb = 512};

inline Move<Graph::State> links_one_way(const Graph& graph, Graph::State state, int number) {
  const auto next = graph.move(state, number);
  const std::vector<int>& ends = graph.board().values;
  for (std::size_t end = 0; end < ends.size(); end += 2) {
    if (ends[end] == state.index && ends[end + 1] == next->index) return next;
  }
  return Refusal{"move-not-tried", graph.cell_of(*next)};
}

inline constexpr std::array slips{links_counted, wrong_move<Graph, links_one_way>("links-one-way")};

inline Board read(Scanner& input) {
  const int nodes = input.number("n", 2, most_nodes);
  std::vector<int> values{nodes};
  for (int left = input.number("m", 1, most_links); left > 0; --left) {
    for (const char* name : {"a", "b"}) values.push_back(input.number(name, 1, nodes));
  }
  return Board::listing(std::move(values));
}

inline std::string write(const Board& board) {
  const std::vector<int>& values = board.values;
  std::string text = line_of(values[0], static_cast<int>(values.size() / 2));
  for (std::size_t at = 1; at < values.size(); at += 2) text += line_of(values[at], values[at + 1]);
  return text;
}

inline Board stage(const Board& board) { return sheet_of(board.values[0], 0, board.values[0] - 1); }

inline std::unique_ptr<AnySpace> make(const Problem& /*problem*/, const Board& board) {
  std::vector<int> ends(board.values.begin() + 1, board.values.end());
  for (int& node : ends) --node;
  Board sheet = stage(board);
  sheet.values = ends;
  return space_of(Graph(std::move(sheet), ends));
}

inline std::string answer(const Puzzle& puzzle, const Outcome& outcome) {
  if (!outcome.route) return "IMPOSSIBLE";
  return outcome.cells_or("") + '\n' + joined(names_along(puzzle, *outcome.route), " ");
}

// No link joins a computer to itself, and none comes twice.
inline bool is_simple(const Board& board) {
  std::set<std::pair<int, int>> links;
  for (std::size_t at = 1; at < board.values.size(); at += 2) {
    const auto [low, high] = std::minmax(board.values[at], board.values[at + 1]);
    if (low == high || !links.insert({low, high}).second) return false;
  }
  return true;
}

// Links join near numbers, or else every route would be short.
inline Board random_network(const Problem& /*problem*/, Style style, Random& random) {
  const int most = reach_of(style, 2, most_nodes);
  const int nodes = style.is_full ? most : random.between(2, most);
  const int span = random.between(1, random.one_in(2) ? 4 : nodes);
  std::set<std::pair<int, int>> links;
  std::vector<int> values{nodes};
  for (int left = random.between(nodes, 2 * nodes); left > 0; --left) {
    const int low = random.between(1, nodes - 1);
    const int high = std::min(nodes, low + random.between(1, span));
    if (!links.insert({low, high}).second) continue;
    const bool is_reversed = random.one_in(2);
    values.insert(values.end(), {is_reversed ? high : low, is_reversed ? low : high});
  }
  return Board::listing(std::move(values));
}

// Besides losing links, a network may lose a computer that has none.
inline std::vector<Change> smaller_networks(const Problem& /*problem*/, const Board& board) {
  std::vector<Change> changes = shortenings(board, 1, 2);
  changes.emplace_back([](Board simpler) {
    std::set<int> kept(simpler.values.begin(), simpler.values.end());
    kept.insert(1);
    const std::vector<int> nodes(kept.begin(), kept.end());
    for (int& node : simpler.values)
      node = static_cast<int>(std::ranges::upper_bound(nodes, node) - nodes.begin());
    return simpler;
  });
  return changes;
}

inline constexpr PuzzleKind kind{"graph", {}, {random_network, nudge, smaller_networks, is_simple}};

inline constexpr Problem problem{.kind = kind,
                                 .judge = judge,
                                 .palette = sheet_palette,
                                 .slips = slips,
                                 .read = read,
                                 .write = write,
                                 .stage = stage,
                                 .make = make,
                                 .answer = answer};

}  // namespace statewave::graph::cses_1667
