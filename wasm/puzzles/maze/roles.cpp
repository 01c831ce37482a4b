#include "puzzles/maze/roles.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "text/rectangle.hpp"

namespace statewave::maze {
namespace {

using Marks = std::optional<std::vector<std::string>>;

// In the order of the roles.
constexpr std::string_view symbols = ".#ST";
constexpr char symbol_of(Role role) { return symbols[static_cast<int>(role)]; }

void give(std::vector<Token>& tokens, const Marks& marks, Role role) {
  for (Token& token : tokens) {
    if (marks && std::ranges::count(*marks, token.text) > 0) token.role = role;
  }
}

// The first of the usual marks that is there and has no other role.
void guess(std::vector<Token>& tokens, std::initializer_list<std::string_view> usual, Role role) {
  for (const std::string_view mark : usual) {
    const auto token = std::ranges::find(tokens, mark, &Token::text);
    if (token == tokens.end() || token->role != Role::floor) continue;
    token->role = role;
    return;
  }
}

void guess_walls(std::vector<Token>& tokens) {
  const auto is_there = [&](const std::string& mark) {
    return std::ranges::count(tokens, mark, &Token::text) > 0;
  };
  const std::vector<std::string> line_drawing{"+", "-", "|"};
  if (std::ranges::all_of(line_drawing, is_there)) {
    give(tokens, line_drawing, Role::wall);
  } else {
    guess(tokens, {"#", "*", "1", "+", "X", "x", "█", "■", "⬛", "🧱", "True", "true"}, Role::wall);
  }
}

// The top left and the bottom right cell or, where walls frame the board, the open ones nearest.
std::array<Cell, 2> corners_of(const Board& board) {
  const auto [rows, cols] = board.grid;
  const std::array corners{Cell{0, 0}, Cell{rows - 1, cols - 1}, Cell{0, cols - 1},
                           Cell{rows - 1, 0}};
  const char wall = symbol_of(Role::wall);
  const auto first = board.marks.find_first_not_of(wall);
  const bool is_framed =
      std::ranges::all_of(corners, [&](Cell cell) { return board[cell] == wall; });
  if (!is_framed || first == std::string::npos) return {corners[0], corners[1]};
  const auto last = board.marks.find_last_not_of(wall);
  return {board.grid.cell(static_cast<int>(first)), board.grid.cell(static_cast<int>(last))};
}

// A mark to write a new cell with.
std::string_view mark_for(const Notation& notation, Role role) {
  const Token* commonest = nullptr;
  for (const Token& token : notation.tokens) {
    if (token.role == role && (commonest == nullptr || token.count > commonest->count)) {
      commonest = &token;
    }
  }
  if (commonest != nullptr) return commonest->text;
  if (role == Role::wall && !notation.wall.empty()) return notation.wall;
  const std::string_view other = notation.tokens.front().text;
  if (role == Role::wall && other == "0") return "1";
  if (role == Role::floor && other == "1") return "0";
  return symbols.substr(static_cast<int>(role), 1);
}

}  // namespace

void assign_roles(Board& board, const GridSettings& settings) {
  const auto notation = std::make_shared<Notation>(*board.notation);
  const Grid grid = notation->grid;
  const bool has_start = settings.start && grid.contains(*settings.start);
  const bool has_goal = settings.goal && grid.contains(*settings.goal);
  std::vector<Token>& tokens = notation->tokens;
  give(tokens, settings.walls, Role::wall);
  if (!has_start) give(tokens, settings.starts, Role::start);
  if (!has_goal) give(tokens, settings.goals, Role::goal);
  if (!settings.walls) guess_walls(tokens);
  if (!settings.starts && !has_start) guess(tokens, {"S", "A", "@", "s"}, Role::start);
  if (!settings.goals && !has_goal) guess(tokens, {"T", "E", "G", "B", "t", "e", "g"}, Role::goal);
  notation->gait = settings.gait;
  if (settings.walls && !settings.walls->empty()) notation->wall = settings.walls->front();

  board = {.grid = grid, .notation = notation};
  board.marks.reserve(grid.size());
  for (const std::uint8_t token : notation->cells) board.marks += symbol_of(tokens[token].role);

  const auto is_marked = [&](Role role) {
    return std::ranges::count(tokens, role, &Token::role) > 0;
  };
  auto [first, last] = corners_of(board);
  // A lone mark in one corner sends the other end to the opposite one.
  if (board[first] == symbol_of(Role::goal) || board[last] == symbol_of(Role::start)) {
    std::swap(first, last);
  }
  first = notation->start.value_or(first);
  last = notation->goal.value_or(last);
  if (!is_marked(Role::start))
    board.pin(symbol_of(Role::start), has_start ? *settings.start : first);
  if (has_goal || (!is_marked(Role::goal) && !settings.goals)) {
    board.pin(symbol_of(Role::goal), has_goal ? *settings.goal : last);
  }
}

std::string write_as_given(const Board& board) {
  if (!board.notation) return board.with_size();
  const Notation& notation = *board.notation;
  std::vector<std::string_view> cells;
  cells.reserve(board.marks.size());
  for (int index = 0; index < board.grid.size(); ++index) {
    const Cell cell = board.grid.cell(index);
    const auto role = static_cast<Role>(symbols.find(board[cell]));
    const Token* given = notation.grid.contains(cell)
                             ? &notation.tokens[notation.cells[notation.grid.index(cell)]]
                             : nullptr;
    cells.push_back(given != nullptr && given->role == role ? given->text
                                                            : mark_for(notation, role));
  }
  return write_rectangle(notation, board.grid, cells);
}

}  // namespace statewave::maze
