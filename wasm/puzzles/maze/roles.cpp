#include "puzzles/maze/roles.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "text/rectangle_writer.hpp"

namespace statewave::maze {
namespace {

using Marks = std::optional<std::vector<std::string>>;

// In the order of the roles.
constexpr std::string_view symbols = ".#STaA!%1";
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

bool is_same_letter(const Token& key, const Token& door) {
  const auto lower = [](unsigned char symbol) { return std::tolower(symbol); };
  return std::ranges::equal(key.text, door.text, {}, lower, lower);
}

constexpr int most_keys = 9;

// Gives each mark the first symbol of its role, and returns the keys.
std::vector<const Token*> give_first_symbols(std::vector<Token>& tokens) {
  std::vector<const Token*> keys;
  for (Token& token : tokens) {
    const bool is_digit =
        token.text.size() == 1 && std::isdigit(static_cast<unsigned char>(token.text.front())) != 0;
    if (token.role == Role::cost && !is_digit) token.role = Role::floor;
    if (token.role == Role::key && keys.size() == most_keys) token.role = Role::floor;
    token.symbol = token.role == Role::cost ? token.text.front() : symbol_of(token.role);
    if (token.role == Role::key) keys.push_back(&token);
  }
  return keys;
}

// A door needs the key of its letter or, where there is only one key, that one.
void give_symbols(std::vector<Token>& tokens) {
  const std::vector<const Token*> keys = give_first_symbols(tokens);
  // Keys that are letters keep them, if they can.
  const auto is_lettered = [](const Token* key) {
    return key->text.size() == 1 && key->text.front() >= 'a' && key->text.front() < 'a' + most_keys;
  };
  const bool keep_letters = std::ranges::all_of(keys, is_lettered);
  for (Token& token : tokens) {
    if (token.role != Role::key && token.role != Role::door) continue;
    auto key = std::ranges::find_if(keys, [&](const Token* each) {
      return token.role == Role::key ? each == &token : is_same_letter(*each, token);
    });
    if (keys.size() == 1) key = keys.begin();
    int letter = most_keys;
    if (key != keys.end())
      letter = keep_letters ? (*key)->text.front() - 'a' : static_cast<int>(key - keys.begin());
    token.symbol = static_cast<char>(token.symbol + letter);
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
  give(tokens, settings.keys, Role::key);
  give(tokens, settings.doors, Role::door);
  give(tokens, settings.fires, Role::fire);
  give(tokens, settings.cracked, Role::cracked);
  give(tokens, settings.costs, Role::cost);
  give(tokens, settings.walls, Role::wall);
  if (!has_start) give(tokens, settings.starts, Role::start);
  if (!has_goal) give(tokens, settings.goals, Role::goal);
  if (!settings.walls) guess_walls(tokens);
  if (!settings.starts && !has_start) guess(tokens, {"S", "A", "@", "s"}, Role::start);
  if (!settings.goals && !has_goal) guess(tokens, {"T", "E", "G", "B", "t", "e", "g"}, Role::goal);
  give_symbols(tokens);
  notation->gait = settings.gait;
  notation->breaks = settings.breaks;
  if (settings.walls && !settings.walls->empty()) notation->wall = settings.walls->front();

  board = {.grid = grid, .notation = notation};
  board.marks.reserve(grid.size());
  for (const std::uint8_t token : notation->cells) board.marks += tokens[token].symbol;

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

    const Token* given = notation.grid.contains(cell)
                             ? &notation.tokens[notation.cells[notation.grid.index(cell)]]
                             : nullptr;
    cells.push_back(given != nullptr && given->symbol == board[cell]
                        ? given->text
                        : mark_for(notation, static_cast<Role>(symbols.find(board[cell]))));
  }
  return write_rectangle(notation, board.grid, cells);
}

}  // namespace statewave::maze
