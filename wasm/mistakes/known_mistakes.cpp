#include "mistakes/known_mistakes.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "mistakes/bounds.hpp"

namespace statewave {

std::vector<Mistake> known_mistakes(const Puzzle& puzzle, int most_kept) {
  std::vector<Mistake> mistakes;
  for (const Slip slip : puzzle.kind().slips) {
    mistakes.push_back({MistakeKind::slip, std::string(slip)});
  }

  const auto omit = [&](std::vector<Omission> omissions) {
    mistakes.push_back({.kind = MistakeKind::short_key, .omissions = std::move(omissions)});
  };
  const std::vector<Field>& fields = puzzle.layout().fields();
  if (fields.size() == 2) omit({{std::string(fields[0].name)}, {std::string(fields[1].name)}});
  for (const Field& field : fields) {
    // Half of a row of flags is no natural thing to keep.
    const int choices = field.bits_per_part > 1 ? field.parts : 1;
    for (int kept = 0; kept < choices && kept <= most_kept; ++kept) {
      omit({{std::string(field.name), kept}});
    }
  }
  if (!fields.empty()) omit({{"cell"}});

  for (const std::uint32_t modulus : {101U, 10'007U, 100'003U}) {
    mistakes.push_back({.kind = MistakeKind::trusted_hash, .modulus = modulus});
  }
  return mistakes;
}

std::vector<Mistake> bounds_mistakes(const PuzzleKind& kind) {
  std::vector<Mistake> mistakes;
  if (kind.judge.sides.least == kind.judge.sides.most) return mistakes;
  // A line before the first would carry off a goal that lies in the corner.
  const bool has_corner_goal = find_mark(kind.palette, Placement::corner) != nullptr;
  for (const Bounds& bounds : bounds_slips) {
    if (std::ranges::count(kind.slips, bounds.slip) > 0) continue;
    if (has_corner_goal && bounds.before > 0) continue;
    mistakes.push_back({MistakeKind::slip, std::string(bounds.slip)});
  }
  return mistakes;
}

}  // namespace statewave
