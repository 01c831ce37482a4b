// One thing that a solution might get wrong: in the rules, in its visited set or in its method.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace statewave {

enum class MistakeKind : std::uint8_t {
  none,
  slip,          // one of the problem's own
  no_visited,    // every state is pushed
  late_marking,  // states are marked when popped, not when pushed
  short_key,     // the key leaves something out
  trusted_hash,  // equal hashes are taken for equal states
  overshoot,     // the search is A*, with an estimate that may be too high
};

// Of the field with this name, or of "cell", only the lowest `kept` parts are in the key.
struct Omission {
  std::string field;
  int kept = 0;
};

struct Mistake {
  MistakeKind kind = MistakeKind::none;
  std::string slip = {};
  std::vector<Omission> omissions = {};
  // The hash is the whole key, read as one number, modulo this.
  std::uint32_t modulus = 1;

  bool is_in_visited_set() const {
    return kind >= MistakeKind::no_visited && kind <= MistakeKind::trusted_hash;
  }
  // Such a search finds the right answer, if it ever ends.
  bool only_wastes_work() const {
    return kind == MistakeKind::no_visited || kind == MistakeKind::late_marking;
  }
};

}  // namespace statewave
