#include "core/palette.hpp"

namespace statewave {

std::string alphabet_of(Palette palette) {
  std::string alphabet;
  for (const Mark& mark : palette) {
    if (mark.placement != Placement::pointer) alphabet += mark.symbols;
  }
  return alphabet;
}

Scene scene_of(const Board& board, Palette palette) {
  Scene scene{board.grid.rows, board.grid.cols, board.marks, {}};
  for (const Mark& mark : palette) {
    if (mark.placement == Placement::pointer) {
      scene.pieces.push_back(piece(board.pointer(), mark.symbols.front()));
    } else if (mark.moves) {
      for (int index = 0; index < board.grid.size(); ++index) {
        if (!mark.has(board.marks[index])) continue;
        scene.pieces.push_back(piece(board.grid.cell(index), board.marks[index]));
        scene.scenery[index] = ground_of(palette);
      }
    }
  }
  return scene;
}

}  // namespace statewave
