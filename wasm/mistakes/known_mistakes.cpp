#include "mistakes/known_mistakes.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/strategies.hpp"
#include "mistakes/bounds.hpp"

namespace statewave {

std::vector<Mistake> known_mistakes(const Puzzle& puzzle, int most_kept) {
  std::vector<Mistake> mistakes;
  for (const Slip& slip : puzzle.problem().slips) {
    mistakes.push_back({MistakeKind::slip, std::string(slip.name)});
  }

  // A weighted search keeps a cost for each state, and no visited set.
  if (puzzle.is_weighted()) return mistakes;
  const auto omit = [&](std::vector<Omission> omissions) {
    mistakes.push_back({.kind = MistakeKind::short_key, .omissions = std::move(omissions)});
  };
  const std::vector<Field>& fields = puzzle.layout().fields();
  std::vector<Omission> all_fields;
  all_fields.reserve(fields.size());
  for (const Field& field : fields) all_fields.push_back({std::string(field.name)});
  if (fields.size() > 1) omit(all_fields);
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

std::vector<Mistake> unaimed_mistakes(const Puzzle& puzzle) {
  const Problem& problem = puzzle.problem();
  std::vector<Mistake> mistakes;
  if (offers(puzzle, Strategy::a_star)) mistakes.push_back({MistakeKind::overshoot});
  // Bounds are played out on one level, by giving it another size.
  if (problem.kind.editing.resized == nullptr || problem.judge.most_levels > 1 ||
      problem.stage != nullptr)
    return mistakes;
  for (const Slip& slip : bounds_slips) {
    if (std::ranges::count(problem.slips, slip.name, &Slip::name) > 0) continue;
    mistakes.push_back({MistakeKind::slip, std::string(slip.name)});
  }
  return mistakes;
}

std::shared_ptr<Puzzle> with_mistake(const Puzzle& puzzle, const Mistake& mistake) {
  Slip named;
  for (const auto slips : {puzzle.problem().slips, std::span<const Slip>(bounds_slips)}) {
    const auto found = std::ranges::find(slips, mistake.slip, &Slip::name);
    if (found != slips.end()) named = *found;
  }
  return std::make_shared<Puzzle>(puzzle.problem(), puzzle.given(), mistake, named);
}

}  // namespace statewave
