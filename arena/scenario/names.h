#pragma once

// The words that scenario files, flags and traces use, each in the order of its enum.

#include <array>
#include <span>
#include <string_view>

namespace soi::arena {

template <std::size_t N>
using Names = std::array<std::string_view, N>;

inline constexpr Names<5> kQualityNames{"low", "medium", "high", "ultra", "unlimited"};
inline constexpr Names<2> kNationNames{"roman_republic", "carthage"};
inline constexpr Names<3> kRoleNames{"resident", "worker", "builder"};
inline constexpr Names<2> kLodNames{"full", "minimal"};

/// By bit of ambient::Outfit.
inline constexpr Names<8> kPropNames{"hat",   "hat_over_face", "hoe",   "sickle",
                                     "sheaf", "bowl",          "broom", "brush"};

[[nodiscard]] std::span<const std::string_view> clip_names();
[[nodiscard]] std::span<const std::string_view> doing_names();

template <class Enum>
[[nodiscard]] std::string_view name_in(std::span<const std::string_view> names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

}  // namespace soi::arena
