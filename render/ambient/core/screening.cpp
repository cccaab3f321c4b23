#include "render/ambient/core/screening.h"

namespace soi::ambient {
namespace {

constexpr float kLargestAnchor = 1e4F;

bool is_modest(float value) {
  return std::abs(value) <= kLargestAnchor;
}
bool is_modest(glm::vec2 value) {
  return is_modest(value.x) && is_modest(value.y);
}
bool is_modest(glm::vec3 value) {
  return is_modest(value.x) && is_modest(value.y) && is_modest(value.z);
}

template <class... Values>
bool are_modest(const Values&... values) {
  return (is_modest(values) && ...);
}

bool is_positive(float value) {
  return value >= 1e-3F && is_modest(value);
}

bool is_level_direction(glm::vec3 direction) {
  return is_modest(direction) && direction.x * direction.x + direction.z * direction.z > 1e-6F;
}

bool has_sound_rig(NationId nation, const Catalog& catalog) {
  const auto index = static_cast<std::size_t>(nation);
  if (index >= catalog.nations.size()) return false;
  const Rig& rig = catalog.nations[index].rig;
  const auto gaits = {Clip::Walk, Clip::CarryBowl, Clip::Hurry, Clip::CarrySheaf};
  return is_positive(rig.height) && is_modest(rig.seat_back) &&
         std::all_of(rig.clips.begin(), rig.clips.end(),
                     [](const ClipTiming& clip) { return is_positive(clip.seconds); }) &&
         std::all_of(gaits.begin(), gaits.end(),
                     [&](Clip gait) { return is_positive(rig[gait].stride); });
}

}  // namespace

bool is_usable(const HomeStyle& style, const Catalog& catalog) {
  const Doorway& door = style.door;
  const auto tread_is_sound = [](const Tread& tread) {
    return are_modest(tread.reach, tread.half_width, tread.height);
  };
  const auto window_is_sound = [](const Window& window) {
    return are_modest(window.center, window.width, window.height) &&
           is_level_direction(window.outward);
  };
  return has_sound_rig(style.nation, catalog) && is_level_direction(door.outward) &&
         are_modest(style.smoke.position, style.smoke.scale, door.threshold, door.width, door.depth,
                    style.lamp, style.cloth.from, style.cloth.to, style.cloth.drop,
                    style.cloth.color, style.washing.from, style.washing.to, style.washing.drop) &&
         std::all_of(door.treads.begin(), door.treads.end(), tread_is_sound) &&
         std::all_of(style.windows.begin(), style.windows.end(), window_is_sound);
}

bool is_usable(const FieldStyle& style, const Catalog& catalog) {
  return has_sound_rig(style.nation, catalog) &&
         are_modest(style.soil_height, style.lanes[0].from, style.lanes[0].to, style.lanes[1].from,
                    style.lanes[1].to, style.lane_half_width, style.headland.from,
                    style.headland.to, style.stook, style.straw_color);
}

}  // namespace soi::ambient
