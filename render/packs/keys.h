#pragma once

// The keys of each table. Reading, dumping and messages all work from these lists.

#include <array>
#include <functional>
#include <span>
#include <variant>

#include "soi/ambient/catalog.h"

namespace soi::ambient::packs {

struct Node;
struct Reading;

/// The lists of names that a key may refer to.
enum class NameKind : std::uint8_t { Nation, Site, Place, Clip, Prop, Pool, Body, Word };

/// The kinds of value. Each points into the entry for which its key was made.
namespace slot {
struct Numbers {
  std::span<float> values{};
  float min = 0.0F;
  float max = 1.0F;
  bool is_direction = false;  ///< Then x or z must not be 0.
};
struct Color {
  glm::vec3* value = nullptr;
};
struct Name {
  std::string* value = nullptr;
  NameKind kind = NameKind::Word;
};
struct Nation {
  NationId* value = nullptr;
  std::span<const ambient::Nation> nations{};
};
template <class Target>
struct Choice {
  Target* value = nullptr;
  std::span<const std::string_view> names{};  ///< In the order of the enum.
};
/// A value that reads and writes itself.
struct Custom {
  std::function<bool(const Node&, Reading&)> read{};  ///< Whether it was of the right form.
  std::function<std::string()> literal{};
  std::string_view takes{};
};
}  // namespace slot

using Slot = std::variant<
    slot::Numbers, slot::Color, slot::Name, slot::Nation, slot::Custom, slot::Choice<Trigger>,
    slot::Choice<Crop>, slot::Choice<Who>, slot::Choice<ClipKind>, slot::Choice<Posture>,
    slot::Choice<std::optional<Posture>>, bool*, Amount*, std::optional<Amount>*, AmountRange*,
    std::optional<AmountRange>*, std::optional<Hours>*, std::array<std::uint32_t, 4>*,
    std::vector<std::string>*, std::vector<float>*, std::vector<Spot>*, std::vector<RoutineStep>*>;

struct Key {
  std::string name{};
  Slot slot{};
  std::string_view meaning{};
};
using Keys = std::vector<Key>;

/// How far from the origin an anchor may lie along each axis, in a model's units.
inline constexpr float kFullReach = 100'000.0F;
inline constexpr std::size_t kMaxTreads = 8;

/// What version 1 allows: 4 for a house and 10 for a field, or more if the style is larger already.
[[nodiscard]] float narrow_reach(HomeStyle style);
[[nodiscard]] float narrow_reach(FieldStyle style);

/// The keys that version 1 had.
[[nodiscard]] Keys anchors_of(HomeStyle& style, float reach);
[[nodiscard]] Keys anchors_of(FieldStyle& style, float reach);

[[nodiscard]] Key scale_key(float& scale);

/// A style's other keys.
[[nodiscard]] Keys details_of(HomeStyle& style, std::span<const Nation> nations);
[[nodiscard]] Keys details_of(FieldStyle& style, std::span<const Nation> nations);

[[nodiscard]] Keys keys_of(Customs& customs);
[[nodiscard]] Keys keys_of(Routine& routine);
[[nodiscard]] Keys keys_of(RoutineStep& step);
[[nodiscard]] Keys keys_of(ClipInfo& clip);
[[nodiscard]] Keys keys_of(PropInfo& prop);
[[nodiscard]] Keys keys_of(PoolInfo& pool);

[[nodiscard]] inline Keys operator+(Keys first, const Keys& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

template <class Items>
[[nodiscard]] std::vector<std::string> names_of(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace soi::ambient::packs
