// native_search setwise|plain|textbook PUZZLE BUDGET_MB
// One measurement: judge input in, the judge's output out, and a JSON report on standard error.
#include <chrono>
#include <cstdint>
#include <exception>
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include "puzzles/registry.hpp"
#include "reading/reader.hpp"
#include "textbook_search.hpp"

namespace statewave::bench {
namespace {

Result engine_search(const Puzzle& puzzle, bool plain, Budget& budget) {
  const auto search = puzzle.search({.plain = plain}, budget);
  search->finish();
  Result result{search->route(), 0, search->status() == Status::out_of_memory};
  for (const std::uint32_t size : search->take_layers().sizes) result.states += size;
  return result;
}

// Linux alone has this file. getrusage would not do: its peak is inherited from the parent.
std::string peak_bytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> word) return std::to_string(std::stoull(word) * 1024);
  }
  return "null";
}

void measure(const std::string& method, const Problem& problem, Budget& budget) {
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  const Reading reading = read_as(problem, text);
  if (reading.fault) throw std::runtime_error("the input is not valid");

  std::string output;
  std::size_t states = 0;
  bool reached_budget = false;
  int case_number = 0;
  const auto began = std::chrono::steady_clock::now();
  for (const Case& each : reading.cases) {
    const auto puzzle = std::make_shared<Puzzle>(problem, each.board);
    const Result result = method == "textbook" ? textbook_search(*puzzle)
                                               : engine_search(*puzzle, method == "plain", budget);
    states += result.states;
    reached_budget = result.reached_budget;
    if (reached_budget) break;
    output += puzzle->answer({++case_number, result.route}) + '\n';
  }
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;

  std::cout << output;
  std::cerr << std::boolalpha << R"({"ms":)" << took.count() << R"(,"states":)" << states
            << R"(,"peakBytes":)" << peak_bytes() << R"(,"reachedBudget":)" << reached_budget
            << "}\n";
}

}  // namespace
}  // namespace statewave::bench

int main(int argc, char** argv) try {
  using namespace statewave;
  const std::vector<std::string> args(argv + 1, argv + argc);
  const Problem* problem = args.size() == 3 ? find_problem(args[1]) : nullptr;
  if (problem == nullptr) throw std::runtime_error("give setwise|plain|textbook PUZZLE BUDGET_MB");
  Budget budget(std::stoull(args[2]) * megabyte);
  bench::measure(args[0], *problem, budget);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
