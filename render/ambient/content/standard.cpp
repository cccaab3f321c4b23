// The standard clips, props and pools.

#include <algorithm>

#include "soi/ambient/catalog.h"

namespace soi::ambient {
namespace {

struct ClipRow {
  std::string_view name;
  ClipKind kind;
  ClipTiming timing;
  std::string_view fallback{};
  Posture posture = Posture::Standing;
  std::optional<Posture> ends{};
  float contact = 0.0F;
};

// In the order of Clip.
constexpr auto kClipRows = [] {
  using enum ClipKind;
  using enum Posture;
  return std::array<ClipRow, kClipCount + 1>{{
      {"idle", Rest, {8.0F}},
      {"walk", Gait, {0.92F, 0.65F}},
      {"construct_chisel", Stroke, {2.6F}},
      {"construct_reap", Stroke, {2.2F}, "construct_chisel"},
      {"construct_kneel_chisel", Stroke, {3.0F}, "scrub", Kneeling},
      {"look_around", Rest, {8.0F}, "idle"},
      {"sweep", Stroke, {1.6F}},
      {"kneel", Once, {1.0F}, {}, Standing, Kneeling},
      {"scrub", Stroke, {1.4F}, {}, Kneeling},
      {"sit_down", Once, {1.2F}, {}, Standing, Sitting},
      {"sit", Rest, {8.0F}, {}, Sitting},
      {"talk", Loop, {3.2F}, "idle"},
      {"listen", Loop, {4.0F}, "idle"},
      {"carry_bowl", Gait, {0.7F, 0.75F}, "walk"},
      {"trip", Once, {0.7F}, {}, Standing, FaceDown, 1.0F},
      {"lie_face_down", Once, {1.9F}, {}, FaceDown},
      {"get_up", Once, {0.8F}, {}, FaceDown, Standing},
      {"despair", Once, {2.8F}, "idle"},
      {"hurry", Gait, {0.5F, 1.1F}, "walk"},
      {"bundle", Stroke, {2.0F}, "construct_kneel_chisel", Kneeling},
      {"lift_sheaf", Once, {1.4F}, "idle", Kneeling, Standing},
      {"carry_sheaf", Gait, {0.9F, 0.65F}, "walk"},
      {"set_down_sheaf", Once, {1.4F}, "idle", Standing, {}, kSheafReleasePhase},
      {"lie_down", Once, {1.2F}, {}, Standing, OnTheBack},
      {"sleep", Stroke, {2.8F}, {}, OnTheBack},
      {"jolt", Once, {0.7F}, {}, OnTheBack, Standing},
      {"stare", Loop, {4.0F}, "idle"},
      {"stoop", Once, {1.6F}, "set_down_sheaf", Standing, {}, 0.5F},
  }};
}();

}  // namespace

std::string_view clip_name(Clip clip) {
  const auto index = static_cast<std::size_t>(clip);
  return index < kClipCount ? kClipRows[index].name : std::string_view{};
}

std::array<ClipTiming, kClipCount> default_clip_timings() {
  std::array<ClipTiming, kClipCount> timings{};
  std::transform(kClipRows.begin(), kClipRows.begin() + kClipCount, timings.begin(),
                 [](const ClipRow& row) { return row.timing; });
  return timings;
}

std::vector<ClipInfo> standard_clips() {
  std::vector<ClipInfo> clips;
  clips.reserve(kClipRows.size());
  for (const ClipRow& row : kClipRows) {
    clips.push_back({std::string(row.name), row.kind, row.timing.seconds, row.posture, row.ends,
                     row.contact, std::string(row.fallback)});
  }
  return clips;
}

std::vector<PropInfo> standard_props() {
  return {{.name = "hat", .worn = true},
          {.name = "hat_over_face", .worn = true, .instead_of = "hat"},
          {.name = "hoe"},
          {.name = "sickle"},
          {.name = "sheaf", .gait = "carry_sheaf"},
          {.name = "bowl", .gait = "carry_bowl"},
          {.name = "broom"},
          {.name = "brush"}};
}

std::vector<PoolInfo> standard_pools() {
  return {{.name = "residents",
           .min_pixels = "home.resident_pixels",
           .coarse_pixels = "home.resident_coarse_pixels",
           .crowd_pixels = 0},
          {.name = "workers",
           .min_pixels = "farm.min_pixels",
           .coarse_pixels = "farm.full_detail_pixels",
           .max_distance = "farm.max_distance",
           .crowd_pixels = 0},
          {.name = "townsfolk"}};
}

}  // namespace soi::ambient
