// Each reason that the rules give for refusing a move.
#include <gtest/gtest.h>

#include <string>

#include "puzzles/registry.hpp"
#include "reading/reader.hpp"

namespace statewave {
namespace {

// What becomes of the route's last move: "allowed", or "code row,col detail", counting from 1.
std::string last_move(std::string_view id, std::string_view text, std::string_view route) {
  const Problem& problem = *find_problem(id);
  const auto puzzle = std::make_shared<Puzzle>(problem, read_as(problem, text).cases.at(0).board);
  const Key before = puzzle->follow(puzzle->read(route)).at(route.size() - 1);
  const Move<Key> move = puzzle->move(before, puzzle->read(route).moves.back());
  if (move) return "allowed";
  const auto [code, at, detail] = move.refusal();
  return std::string(code) + ' ' + std::to_string(at.row + 1) + ',' + std::to_string(at.col + 1) +
         ' ' + std::to_string(detail);
}

TEST(WarehouseRefuses, WalkingOffTheBoardOrOntoFloor) {
  EXPECT_EQ(last_move("warehouse", "3 1 1 2.. ... ..E", "U"), "edge 0,1 0");
  EXPECT_EQ(last_move("warehouse", "3 1 1 2.. ... ..E", "RD"), "poisoned-floor 2,2 0");
}

TEST(WarehouseRefuses, TheCellThatAToppledCrateHasLeft) {
  EXPECT_EQ(last_move("warehouse", "3 1 1 2.. ... ..E", "RL"), "poisoned-floor 1,1 0");
}

TEST(WarehouseRefuses, ToppleOntoAnythingButBareFloor) {
  EXPECT_EQ(last_move("warehouse", "3 1 1 3.. ... ..E", "R"), "crate-hits-edge 1,4 3");
  EXPECT_EQ(last_move("warehouse", "3 1 1 2.E ... ...", "R"), "crate-hits-exit 1,3 2");
  EXPECT_EQ(last_move("warehouse", "3 1 1 2.4 ... ..E", "R"), "crate-hits-standing 1,3 2");
  EXPECT_EQ(last_move("warehouse", "4 1 1 2... .2.. .2.. ...E", "RDDL"), "crate-hits-edge 3,0 2");
  EXPECT_EQ(last_move("warehouse", "4 1 1 2... .2.. .22. ...E", "RDDRU"),
            "crate-hits-fallen 1,3 2");
}

TEST(SnakeRefuses, TheEdgeAndWalls) {
  EXPECT_EQ(last_move("snake", "2 3 123 #.@", "L"), "edge 1,0 0");
  EXPECT_EQ(last_move("snake", "2 3 123 #.@", "D"), "wall 2,1 0");
}

TEST(SnakeRefuses, ItsBodyButNotTheCellThatItsTailLeaves) {
  EXPECT_EQ(last_move("snake", "2 3 123 #.@", "R"), "head-hits-segment 1,2 2");
  EXPECT_EQ(last_move("snake", "2 3 @12 543", "D"), "head-hits-segment 2,2 4");
  EXPECT_EQ(last_move("snake", "2 3 @12 .43", "D"), "allowed");
}

TEST(LabyrinthRefuses, TheEdgeAndWallsButNotItsStart) {
  EXPECT_EQ(last_move("labyrinth", "2 2 A. #B", "U"), "edge 0,1 0");
  EXPECT_EQ(last_move("labyrinth", "2 2 A. #B", "D"), "wall 2,1 0");
  EXPECT_EQ(last_move("labyrinth", "2 2 A. #B", "RL"), "allowed");
}

TEST(MazeRefuses, OnlyWhereItLands) {
  EXPECT_EQ(last_move("acwing-188", "3 2 K** **H", "C"), "allowed");
  EXPECT_EQ(last_move("acwing-188", "3 2 K*H ***", "C"), "wall 2,3 0");
  EXPECT_EQ(last_move("leetcode-1091", "[[0,1],[1,0]]", "C"), "allowed");
}

TEST(MazeRefuses, LeavingAWallOrTheLevels) {
  EXPECT_EQ(last_move("leetcode-1091", "[[1,0],[0,0]]", "R"), "start-on-wall 1,1 0");
  EXPECT_EQ(last_move("poj-2251", "2 1 1 S E", "P"), "no-such-level 2,1 0");
  EXPECT_EQ(last_move("poj-2251", "2 1 1 S E", "R"), "edge 2,2 0");
  EXPECT_EQ(last_move("poj-2251", "2 1 1 S E", "N"), "allowed");
}

TEST(BloxorzRefuses, EitherEndOffTheBoardOrOnAHole) {
  EXPECT_EQ(last_move("bloxorz", "3 3 ... .X. ..O", "U"), "block-off-board 0,2 0");
  EXPECT_EQ(last_move("bloxorz", "3 3 ... .X. ..O", "R"), "block-off-board 2,4 0");
  EXPECT_EQ(last_move("bloxorz", "3 3 X#. ... #.O", "R"), "block-on-hole 1,2 0");
  EXPECT_EQ(last_move("bloxorz", "3 3 X#. ... #.O", "D"), "block-on-hole 3,1 0");
}

TEST(BloxorzRefuses, StandingOnAFragileCellButNotLyingOnTwo) {
  EXPECT_EQ(last_move("bloxorz", "3 3 XXE EE. ..O", "R"), "block-on-fragile 1,3 0");
  EXPECT_EQ(last_move("bloxorz", "3 3 XXE EE. ..O", "D"), "allowed");
}

TEST(EscapeRefuses, TheEdgeAndWalls) {
  EXPECT_EQ(last_move("escape", "2 2 9 @* .^", "L"), "edge 1,0 0");
  EXPECT_EQ(last_move("escape", "2 2 9 @* .^", "R"), "wall 1,2 0");
}

TEST(EscapeRefuses, ADoorUntilItsOwnKeyIsHeld) {
  EXPECT_EQ(last_move("escape", "2 3 9 a@j *J^", "D"), "door-locked 2,2 9");
  EXPECT_EQ(last_move("escape", "2 3 9 a@j *J^", "LRD"), "door-locked 2,2 9");
  EXPECT_EQ(last_move("escape", "2 3 9 a@j *J^", "RLD"), "allowed");
  EXPECT_EQ(last_move("escape", "2 3 9 a@j *J^", "RLRLD"), "allowed");
}

TEST(HoledoxRefuses, TheEdgeStonesAndEvenItsTail) {
  constexpr std::string_view coiled = "2 3 4  1 2  1 3  2 3  2 2  1  1 1";
  EXPECT_EQ(last_move("holedox", coiled, "U"), "edge 0,2 0");
  EXPECT_EQ(last_move("holedox", coiled, "L"), "wall 1,1 0");
  EXPECT_EQ(last_move("holedox", coiled, "D"), "head-hits-segment 2,2 4");
  EXPECT_EQ(last_move("holedox", "1 3 2  1 2  1 3  0", "R"), "head-hits-segment 1,3 2");
}

TEST(EightRefuses, TheEdgeEvenWhereAnotherRowFollows) {
  EXPECT_EQ(last_move("eight", "12x 345 678", "U"), "edge 0,3 0");
  EXPECT_EQ(last_move("eight", "12x 345 678", "R"), "edge 1,4 0");
  EXPECT_EQ(last_move("eight", "123 x45 678", "L"), "edge 2,0 0");
}

}  // namespace
}  // namespace statewave
