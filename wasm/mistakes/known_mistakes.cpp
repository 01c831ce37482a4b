#include "mistakes/known_mistakes.hpp"

#include <string>
#include <utility>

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

}  // namespace statewave
