// A search that runs a little at a time, whatever its puzzle and its method.
// Breadth first, layer n holds the states first reached after n moves from any start. Where moves
// have weights, it holds those whose cheapest route costs n, and may be empty.
// The search ends when the first layer that holds a goal is complete, when no state is left to
// expand, or at the memory budget. Questions are answered from the finished layers, at any time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/key.hpp"
#include "core/route.hpp"
#include "search/budget.hpp"
#include "search/layer_log.hpp"

namespace statewave {

enum class Status : std::uint8_t { running, solved, impossible, out_of_memory };

struct Reached {
  Key key;
  int layer = 0;
};

// Some of the states in a run of layers, in the order in which the search holds them.
struct Selection {
  int first_layer = 0;
  int last_layer = 0;
  std::optional<std::uint32_t> cell;
  std::uint32_t skip = 0;
  std::uint32_t limit = 0;
};

// Every state that a search has pushed, in order, each with the move that led to it.
class Tree {
 public:
  virtual ~Tree() = default;
  virtual std::uint32_t pushed() const = 0;
  virtual Reached state_at(std::uint32_t position) const = 0;
  virtual Key key_at(std::uint32_t position) const = 0;
  // The position of the state that pushed this one. A start is its own parent.
  virtual std::uint32_t parent_of(std::uint32_t position) const = 0;
  virtual int move_to(std::uint32_t position) const = 0;
  // Where the state is, or pushed() if it is nowhere. Positions before `from` need not be tried.
  virtual std::uint32_t position_of(const Key& key, std::uint32_t from) const = 0;
};

// The tree of the textbook loop, which pops its states in the order in which it pushed them.
struct Queue {
  const Tree& tree;
  // These come first.
  std::uint32_t starts = 0;
  std::uint32_t popped = 0;
};

using ConfigurationTest = std::function<bool(const Configuration&)>;

// A way of searching. It writes each layer that it finishes to the log, from layer 0, which its
// constructor finishes. It throws std::bad_alloc at the budget and can still be asked afterwards.
class Method {
 public:
  explicit Method(LayerLog& log) : log_(log) {}
  virtual ~Method() = default;

  // Expands about `work` states, and returns how many. A queue may run past the end of a layer.
  // The others stop there.
  virtual std::size_t expand(std::size_t work) = 0;
  Status status() const { return status_; }

  virtual std::optional<int> layer_of(const Key& key) const = 0;
  // Where several routes are shortest, every breadth-first method gives the first by the starts'
  // and the moves' numbers. This one leads to a goal, once solved.
  virtual Route route() const = 0;
  virtual std::optional<Route> route_to(const Reached& state) const = 0;
  virtual std::vector<Key> states_in(int layer, std::optional<std::uint32_t> cell,
                                     std::uint32_t skip, std::uint32_t limit) const = 0;
  virtual std::vector<Key> states_where(const ConfigurationTest& test) const = 0;
  virtual std::optional<Queue> queue() const { return std::nullopt; }
  // In the order of the log.
  virtual const Tree* tree() const { return nullptr; }

 protected:
  LayerLog& log() const { return log_; }

  // The two ways to end.
  void give_up() { status_ = Status::impossible; }
  void succeed() { status_ = Status::solved; }

 private:
  LayerLog& log_;
  Status status_ = Status::running;
};

class Search {
 public:
  // `begin` makes the Method, given the log that it is to write.
  Search(Budget& budget, const std::function<std::unique_ptr<Method>(LayerLog&)>& begin);
  ~Search();

  // The method holds a reference to the log.
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  // Finishes one more layer.
  void step();
  // Expands about `work` states, in one layer or over many.
  void advance(std::size_t work);
  void finish();

  Status status() const { return status_; }
  // In the finished layers.
  std::uint64_t states_reached() const { return log_.states(); }
  const LayerLog& log() const { return log_; }
  // The layers finished since the last call.
  LayerBatch take_layers();

  // A shortest route to the goal, once solved.
  std::optional<Route> route() const;
  std::optional<Route> route_to(const Key& key) const;
  std::optional<int> layer_of(const Key& key) const;
  std::vector<Reached> states(Selection selection) const;
  // Every visited state whose configuration passes the test.
  std::vector<Key> states_where(const ConfigurationTest& test) const {
    return method_ ? method_->states_where(test) : std::vector<Key>();
  }
  // Absent unless the search goes one state at a time and, for a queue, breadth first.
  const Tree* tree() const { return method_ ? method_->tree() : nullptr; }
  const Method* method() const { return method_.get(); }
  std::optional<Queue> queue() const { return method_ ? method_->queue() : std::nullopt; }

 private:
  template <class Work>
  void within_budget(Work work) {
    try {
      work();
    } catch (const std::bad_alloc&) {
      status_ = Status::out_of_memory;
    }
  }

  LayerLog log_;
  std::unique_ptr<Method> method_;
  Status status_ = Status::running;
  int layers_taken_ = 0;
};

}  // namespace statewave
