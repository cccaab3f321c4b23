#include "soi/ambient/catalog.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "render/ambient/core/curves.h"

namespace soi::ambient {
namespace {

struct ClipRow {
  std::string_view name;
  ClipTiming timing;
};

// In the order of Clip.
constexpr std::array<ClipRow, kClipCount> kClipRows{{
    {"idle", {8.0F}},
    {"walk", {0.92F, 0.65F}},
    {"construct_chisel", {2.6F}},
    {"construct_reap", {2.2F}},
    {"construct_kneel_chisel", {3.0F}},
    {"look_around", {8.0F}},
    {"sweep", {1.6F}},
    {"kneel", {1.0F}},
    {"scrub", {1.4F}},
    {"sit_down", {1.2F}},
    {"sit", {8.0F}},
    {"talk", {3.2F}},
    {"listen", {4.0F}},
    {"carry_bowl", {0.7F, 0.75F}},
    {"trip", {0.7F}},
    {"lie_face_down", {1.9F}},
    {"get_up", {0.8F}},
    {"despair", {2.8F}},
    {"hurry", {0.5F, 1.1F}},
    {"bundle", {2.0F}},
    {"lift_sheaf", {1.4F}},
    {"carry_sheaf", {0.9F, 0.65F}},
    {"set_down_sheaf", {1.4F}},
    {"lie_down", {1.2F}},
    {"sleep", {2.8F}},
    {"jolt", {0.7F}},
    {"stare", {4.0F}},
}};

template <class Handle, class Entry>
Handle append_entry(std::vector<Entry>& entries, Entry entry) {
  entries.push_back(std::move(entry));
  return static_cast<Handle>(entries.size() - 1);
}

}  // namespace

std::string_view clip_name(Clip clip) {
  const auto index = static_cast<std::size_t>(clip);
  return index < kClipCount ? kClipRows[index].name : std::string_view{};
}

std::array<ClipTiming, kClipCount> default_clip_timings() {
  std::array<ClipTiming, kClipCount> timings{};
  std::transform(kClipRows.begin(), kClipRows.end(), timings.begin(),
                 [](const ClipRow& row) { return row.timing; });
  return timings;
}

bool farm_activity_clearing(const FieldStyle& style, glm::vec2 point) {
  return std::any_of(style.lanes.begin(), style.lanes.end(), [&](const Lane& lane) {
    const glm::vec2 run = lane.to - lane.from;
    const float along = glm::dot(point - lane.from, run) / std::max(glm::dot(run, run), 1e-12F);
    return glm::distance(point, lane.from + run * saturate(along)) < style.lane_half_width;
  });
}

NationId Catalog::add(Nation nation) {
  return append_entry<NationId>(nations, std::move(nation));
}

HomeStyleId Catalog::add(HomeStyle style) {
  return append_entry<HomeStyleId>(home_styles, std::move(style));
}

FieldStyleId Catalog::add(FieldStyle style) {
  return append_entry<FieldStyleId>(field_styles, std::move(style));
}

}  // namespace soi::ambient
