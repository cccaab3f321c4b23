#pragma once

// The words that scenario files, flags and traces use, each in the order of its enum.

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace soi::arena {

template <std::size_t N>
using Names = std::array<std::string_view, N>;

inline constexpr Names<5> kQualityNames{"low", "medium", "high", "ultra", "unlimited"};
inline constexpr Names<2> kNationNames{"roman_republic", "carthage"};
inline constexpr Names<6> kRoleNames{"resident", "worker", "builder", "local", "walker", "animal"};
inline constexpr Names<3> kLodNames{"full", "minimal", "crowd"};
inline constexpr Names<2> kLifeNames{"doorstep", "town"};

/// The names of a catalog's clips, props, nations or routines, which must outlive the list.
template <class Entry>
[[nodiscard]] std::vector<std::string_view> entry_names(const std::vector<Entry>& entries) {
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.emplace_back(entry.name);
  return names;
}

/// Those of ambient::Doing, less Doing::Routine, for which the routine's own name stands.
[[nodiscard]] std::vector<std::string_view> doing_names();

template <class Enum>
[[nodiscard]] std::string_view name_in(std::span<const std::string_view> names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

}  // namespace soi::arena
