#pragma once

// A key's value, and what it takes, as text.

#include "render/packs/keys.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient::packs {

inline constexpr double kMostInAPool = 1'000'000.0;

/// The value as a file has it. What is not set is an empty list, and steps take a line each.
[[nodiscard]] std::string literal_of(const Key& key);

/// "a number from 0 to 1".
[[nodiscard]] std::string what_it_takes(const Key& key);

/// Those of `keys` whose value is not that of the key of the same name in `usual`.
[[nodiscard]] Keys differing(Keys keys, const Keys& usual);

/// Styles spell colours as knobs do.
inline const Knob kAnyColor{.type = KnobType::Color, .default_value = glm::vec3(1.0F, 0.7F, 0.28F)};

}  // namespace soi::ambient::packs
