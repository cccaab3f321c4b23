#include "soi/ambient/catalog.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "render/ambient/core/curves.h"
#include "soi/ambient/output.h"

#include "render/ambient/fixtures/wares.h"

namespace soi::ambient {
namespace {

template <class Handle, class Entry>
Handle append_entry(std::vector<Entry>& entries, Entry entry) {
  entries.push_back(std::move(entry));
  return static_cast<Handle>(entries.size() - 1);
}

template <class Handle, class Entry>
std::optional<Handle> find_entry(const std::vector<Entry>& entries, std::string_view name,
                                 std::size_t limit) {
  for (std::size_t i = 0; i < std::min(entries.size(), limit); ++i) {
    if (entries[i].name == name) return static_cast<Handle>(i);
  }
  return std::nullopt;
}

template <class Handle, class Entry>
std::optional<Handle> put_entry(std::vector<Entry>& entries, Entry entry, std::size_t limit) {
  if (const auto place = find_entry<std::size_t>(entries, entry.name, limit)) {
    entries[*place] = std::move(entry);
    return static_cast<Handle>(*place);
  }
  if (entries.size() >= limit) return std::nullopt;
  return append_entry<Handle>(entries, std::move(entry));
}

std::optional<Outfit> prop_at(std::optional<std::size_t> place) {
  return place ? std::optional(static_cast<Outfit>(1U << *place)) : std::nullopt;
}

constexpr ClipTiming kLackingClip{0.0F};

}  // namespace

ClipTiming& Rig::operator[](Clip clip) {
  const auto index = static_cast<std::size_t>(clip);
  if (index < kClipCount) return clips[index];
  more_clips.resize(std::max(more_clips.size(), index - kClipCount + 1), kLackingClip);
  return more_clips[index - kClipCount];
}

const ClipTiming& Rig::operator[](Clip clip) const {
  const auto index = static_cast<std::size_t>(clip);
  if (index < kClipCount) return clips[index];
  return index - kClipCount < more_clips.size() ? more_clips[index - kClipCount] : kLackingClip;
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

std::optional<Clip> Catalog::add_clip(ClipInfo clip) {
  return put_entry<Clip>(clips, std::move(clip), kMaxClips);
}

std::optional<Outfit> Catalog::add_prop(PropInfo prop) {
  return prop_at(put_entry<std::size_t>(props, std::move(prop), kMaxProps));
}

std::optional<std::size_t> Catalog::add_pool(PoolInfo pool) {
  return put_entry<std::size_t>(pools, std::move(pool), kMaxPools);
}

std::optional<RoutineId> Catalog::add_routine(Routine routine) {
  return put_entry<RoutineId>(routines, std::move(routine), kMaxRoutines);
}

std::optional<BodyId> Catalog::add_body(Body body) {
  return put_entry<BodyId>(bodies, std::move(body), static_cast<std::size_t>(kNationsBody));
}

std::optional<BodyId> Catalog::find_body(std::string_view name) const {
  return find_entry<BodyId>(bodies, name, static_cast<std::size_t>(kNationsBody));
}

std::optional<NationId> Catalog::find_nation(std::string_view name) const {
  return find_entry<NationId>(nations, name, static_cast<std::size_t>(kNationOfStyle));
}

std::optional<Clip> Catalog::find_clip(std::string_view name) const {
  return find_entry<Clip>(clips, name, kMaxClips);
}

std::optional<Outfit> Catalog::find_prop(std::string_view name) const {
  return prop_at(find_entry<std::size_t>(props, name, kMaxProps));
}

std::optional<RoutineId> Catalog::find_routine(std::string_view name) const {
  return find_entry<RoutineId>(routines, name, kMaxRoutines);
}

bool is_stood_on(const Spot& spot) {
  const std::string& name = spot.name;
  return !name.ends_with("_look") && !holds_wares(spot) && !name.starts_with("perch_") &&
         name != "cat";
}

std::optional<SiteStyleId> Catalog::find_site(std::string_view site, NationId nation) const {
  std::optional<SiteStyleId> any;
  for (std::size_t i = 0; i < home_styles.size(); ++i) {
    if (home_styles[i].site != site) continue;
    if (home_styles[i].nation == nation) return static_cast<SiteStyleId>(i);
    if (!any) any = static_cast<SiteStyleId>(i);
  }
  return any;
}

}  // namespace soi::ambient
