// The suite that every registered problem must pass: seeded random cases, each beside its twin.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <memory>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "engine/puzzle.hpp"
#include "twins/twin.hpp"

namespace statewave {

inline std::ostream& operator<<(std::ostream& out, const Key& key) {
  return out << key.cell << '-' << key.configuration[0] << '-' << key.configuration[1];
}

// What a search from some states must find, by the twin.
struct Expected {
  std::vector<twins::State> from;
  std::vector<std::set<Key>> layers;
  bool solved = false;
};

// One case, read by the product and by the twin.
class Specimen {
 public:
  Specimen(const Problem& problem, unsigned seed);
  // With a twin and settings other than the problem's own.
  Specimen(const Problem& problem, unsigned seed, std::string_view twin_id,
           const GridSettings& settings);

  const std::string& text() const { return text_; }
  const Puzzle& puzzle() const { return *puzzle_; }
  const Expected& expected() const { return expected_; }
  const twins::Twin& twin() const { return *twin_; }
  // A cell as the twin has it.
  twins::Spot spot_of(Cell cell) const;
  // The state that a route leads to under the twin's rules. Nothing, if a move is illegal.
  std::optional<twins::State> replay(const std::vector<twins::State>& from,
                                     const Route& route) const;
  // What a legal route costs, by the twin: the layer that it ends in.
  int cost_of(const Route& route) const { return cost_of(expected_.from, route); }
  int cost_of(const std::vector<twins::State>& from, const Route& route) const;
  std::optional<std::string> text_of(const std::optional<Route>& route) const;

  // The twin's states met so far. Each has the key that the same moves lead to in the product, so
  // a twin need not know how its puzzle packs a state.
  const std::map<twins::State, Key>& keys() const { return keys_; }
  // `from` must be among keys().
  Expected explore(const std::vector<twins::State>& from);

 private:
  void note_moves(const twins::State& state, int made);

  std::string text_;
  std::shared_ptr<Puzzle> puzzle_;
  std::unique_ptr<twins::Twin> twin_;
  std::map<twins::State, Key> keys_;
  Expected expected_;
};

class Conformance : public testing::TestWithParam<const Problem*> {
 protected:
  static const Problem& problem() { return *GetParam(); }

  // Whether a goal is known by its cell, and whether A* has an estimate to go by.
  static bool has_goal_cells();
  static bool has_estimate();

  // Both stop at the first case that fails, and print it.
  static void for_each_case(unsigned cases, const std::function<void(Specimen&)>& check);
  static void for_each_search(unsigned cases,
                              const std::function<void(Specimen&, SearchPlan)>& check);
};

// The parts of the suite for the problems whose moves all cost the same, for the others, and for
// those whose cases are drawn.
class Unweighted : public Conformance {};
class Weighted : public Conformance {};
class Drawn : public Conformance {};

// The search's finished layers are the first of the expected: in counts and in listed states.
void expect_layers_so_far(const Search& search, const Expected& expected);
// And it has ended as expected, with all of them.
void expect_finished(const Search& search, const Expected& expected);

}  // namespace statewave
