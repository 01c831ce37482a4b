// How a board was written, where no judge lays that down, and what its marks are taken to mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"

namespace statewave {

enum class Role : std::uint8_t { floor, wall, start, goal, key, door, fire, cracked, cost };
enum class Gait : std::uint8_t { four, eight, knight };

// What the user has said of a grid. The rest is guessed.
struct GridSettings {
  std::optional<std::vector<std::string>> walls = std::nullopt;
  std::optional<std::vector<std::string>> starts = std::nullopt;
  // With no marks here and no cell below, there is no goal.
  std::optional<std::vector<std::string>> goals = std::nullopt;
  // One cell, in place of the marks.
  std::optional<Cell> start = std::nullopt;
  std::optional<Cell> goal = std::nullopt;
  Gait gait = Gait::four;
  // These are never guessed. A cost is a digit, and a cracked wall may be broken, `breaks` of them
  // in all.
  std::vector<std::string> keys = {};
  std::vector<std::string> doors = {};
  std::vector<std::string> fires = {};
  std::vector<std::string> cracked = {};
  std::vector<std::string> costs = {};
  int breaks = 1;
};

// A mark as it was written: a character, a number or a word.
struct Token {
  std::string text;
  int count = 0;
  Role role = Role::floor;
  // What stands for it on the board.
  char symbol = '.';
};

struct Notation {
  enum class Layout : std::uint8_t { rows, spaced, list };

  Layout layout = Layout::rows;
  bool has_size_line = false;
  // Whether numbers stood beside the grid that are not its size.
  bool has_unused = false;
  // Cells that the code round a list gives.
  std::optional<Cell> start = std::nullopt;
  std::optional<Cell> goal = std::nullopt;
  Grid grid = {};
  // By first sight, and for each cell its place among them.
  std::vector<Token> tokens = {};
  std::vector<std::uint8_t> cells = {};
  // A mark that the user has made a wall, though the grid may have none of it.
  std::string wall = {};
  int breaks = 0;
  Gait gait = Gait::four;
};

}  // namespace statewave
