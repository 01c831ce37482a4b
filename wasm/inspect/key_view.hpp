// A state's key taken apart, beside the way that the classic solution stores the same state.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inspect/state_view.hpp"

namespace statewave {

struct PartView {
  std::uint32_t value = 0;
  std::vector<Cell> cells;
};

struct FieldView {
  std::string_view name;
  int bits_per_part = 0;
  // Lowest first.
  std::vector<PartView> parts;
};

struct KeyView {
  // The cell comes first.
  std::vector<FieldView> fields;
  double possible_keys = 0;
  std::vector<Message> classic;
};

KeyView key_view_of(const Puzzle& puzzle, const Key& state);

// The visited states that the classic solution chains in the same bucket as a given one.
struct Bucket {
  // Those with the very same configuration, which differ in their cell alone.
  int same_configuration = 0;
  int other_states = 0;
  int other_configurations = 0;
  // One state for each of the first few other configurations.
  std::vector<StateView> examples;
};

std::optional<Bucket> bucket_of(const Puzzle& puzzle, const Search& search, const Key& state);

}  // namespace statewave
