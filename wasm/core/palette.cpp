#include "core/palette.hpp"

#include <algorithm>

namespace statewave {

const Mark* find_mark(Palette palette, Placement placement) {
  const auto mark = std::ranges::find(palette, placement, &Mark::placement);
  return mark == palette.end() ? nullptr : &*mark;
}

std::string alphabet_of(Palette palette) {
  std::string alphabet;
  for (const Mark& mark : palette) {
    if (mark.is_written()) alphabet += mark.symbols;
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
  const Mark* corner = find_mark(palette, Placement::corner);
  if (corner != nullptr && scene.scenery[0] == ground_of(palette)) {
    scene.scenery[0] = corner->symbols.front();
  }
  return scene;
}

}  // namespace statewave
