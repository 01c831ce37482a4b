#include "generate/trial.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "edit/whole_board.hpp"
#include "generate/random_board.hpp"
#include "text/scanner.hpp"

namespace statewave {
namespace {

bool is_within_limits(const Problem& problem, const Board& board) {
  const auto [least, most, square] = problem.judge.sides;
  const auto [rows, cols] = board.level_grid();
  if (std::min(rows, cols) < least || std::max(rows, cols) > most) return false;
  if (square && rows != cols) return false;
  if (lacks_border(problem, board) && !problem.is_unusual(board)) return false;
  Board opened = board;
  open_ends(opened, problem);
  return opened.marks == board.marks;
}

// The limits of a case that is a list are those that its reader holds it to.
bool reads_back(const Problem& problem, const Board& board) try {
  const std::string text = problem.write(board);
  Scanner input(text);
  return problem.read(input) == board;
} catch (const InvalidText&) {
  return false;
}

// Counted a layer at a time, and only as far as two.
bool has_one_route(const Puzzle& puzzle, int steps) {
  std::set<Key> visited;
  std::map<Key, int> routes;
  for (const Key& start : puzzle.starts()) routes[start] = 1;
  for (int layer = 0; layer < steps; ++layer) {
    for (const auto& [state, count] : routes) visited.insert(state);
    for (const auto& [state, count] : std::exchange(routes, {})) {
      for (int number = 0; number < std::ssize(puzzle.ways()); ++number) {
        const Move<Key> next = puzzle.move(state, number);
        if (next && !visited.contains(*next)) routes[*next] = std::min(2, routes[*next] + count);
      }
    }
  }
  int to_goals = 0;
  for (const auto& [state, count] : routes) to_goals += puzzle.is_goal(state) ? count : 0;
  return to_goals == 1;
}

bool covers_ground(const Puzzle& puzzle, const Trial& trial) {
  const char ground = ground_of(puzzle.problem().palette);
  for (std::size_t cell = 0; cell < trial.arrivals.size(); ++cell) {
    if (puzzle.board().marks[cell] == ground && trial.arrivals[cell] == Trial::never) return false;
  }
  return true;
}

}  // namespace

std::shared_ptr<Puzzle> fair_case(const Problem& problem, const Board& board) {
  if (!(problem.is_drawn() ? is_within_limits(problem, board) : reads_back(problem, board)))
    return nullptr;
  try {
    auto puzzle = std::make_shared<Puzzle>(problem, board);
    const auto is_fair = problem.kind.sampling.is_fair;
    if (is_fair != nullptr && !is_fair(board)) return nullptr;
    return puzzle->starts_on_goal() && !problem.judge.may_start_on_goal ? nullptr : puzzle;
  } catch (const InvalidBoard&) {
    return nullptr;
  }
}

bool keeps_promise(const Puzzle& puzzle, const Trial& trial) {
  const Promise promise = puzzle.problem().judge.promise;
  if (promise == Promise::none) return true;
  return trial.route && (promise == Promise::a_way || has_one_route(puzzle, trial.route->steps()));
}

Trial try_out(const Puzzle& puzzle, std::uint32_t most_states, Budget& budget) {
  const auto search = puzzle.search({}, budget);
  const LayerLog& log = search->log();
  Trial trial{.arrivals = std::vector(puzzle.board().grid.size(), Trial::never)};
  for (;; search->step()) {
    for (; trial.layers < log.layers(); ++trial.layers) {
      trial.states += log.count(trial.layers);
      for (const std::uint32_t cell : log.cells(trial.layers)) {
        trial.arrivals[cell] = std::min(trial.arrivals[cell], trial.layers);
      }
    }
    if (trial.states > most_states || search->status() == Status::out_of_memory) return trial;
    if (search->status() != Status::running) break;
  }
  trial.finished = true;
  trial.route = search->route();
  const Judge& judge = puzzle.problem().judge;
  trial.has_answer = judge.output == Output::farthest ? covers_ground(puzzle, trial)
                                                      : trial.route || !judge.has_goal();
  return trial;
}

}  // namespace statewave
