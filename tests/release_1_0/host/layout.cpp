// The values of release 1.0's enums and constants, and the order, type and place of its members.
// Nothing here asks for a size or a count of members, since structs and enums may grow at the end.

#include <cstddef>
#include <type_traits>

#include "check.h"

// Some of these structs hold library types that are not of standard layout.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace {

constexpr std::size_t aligned(std::size_t offset, std::size_t alignment) {
  return (offset + alignment - 1) / alignment * alignment;
}

template <class Enum>
constexpr bool is(Enum value, unsigned number) {
  return static_cast<unsigned>(value) == number;
}

template <class Enum, class Underlying>
constexpr bool kScopedOver = std::is_same_v<std::underlying_type_t<Enum>, Underlying> &&
                             !std::is_convertible_v<Enum, Underlying>;

}  // namespace

// An offset is stated from the end of the member before, which may itself be a struct that grew.
#define FIRST(Struct, member, ...)                                                        \
  static_assert(std::is_aggregate_v<amb::Struct> && offsetof(amb::Struct, member) == 0 && \
                std::is_same_v<decltype(amb::Struct::member), __VA_ARGS__>)
#define NEXT(Struct, before, member, ...)                                                          \
  static_assert(std::is_same_v<decltype(amb::Struct::member), __VA_ARGS__> &&                      \
                offsetof(amb::Struct, member) ==                                                   \
                    aligned(offsetof(amb::Struct, before) + sizeof(decltype(amb::Struct::before)), \
                            alignof(__VA_ARGS__)))

static_assert(std::is_same_v<amb::EntityId, std::uint64_t>);
static_assert(std::is_same_v<amb::KnobValue, std::variant<double, glm::vec3>>);
static_assert(std::is_same_v<amb::Tuning::Error, std::optional<std::string>>);

static_assert(std::is_same_v<decltype(amb::kClipCount), const std::size_t>);
static_assert(amb::kClipCount == 27);
static_assert(std::is_same_v<decltype(amb::kSheafReleasePhase), const float>);
static_assert(amb::kSheafReleasePhase == 0.6F);
static_assert(std::is_same_v<decltype(amb::kMaxWindows), const std::size_t>);
static_assert(amb::kMaxWindows == 4);
static_assert(std::is_same_v<decltype(amb::kUnlimited), const std::uint32_t>);
static_assert(amb::kUnlimited == 0xFFFFFFFF);
static_assert(std::is_same_v<decltype(amb::kPlumeClockPeriod), const float>);
static_assert(amb::kPlumeClockPeriod == 64.0F);
static_assert(std::is_same_v<decltype(amb::kPlumeRise), const float>);
static_assert(amb::kPlumeRise == 3.0F);
static_assert(std::is_same_v<decltype(amb::kClothStrips), const std::size_t>);
static_assert(amb::kClothStrips == 5);
static_assert(std::is_same_v<decltype(amb::kMaxWashingPieces), const std::size_t>);
static_assert(amb::kMaxWashingPieces == 3);

static_assert(kScopedOver<amb::NationId, std::uint16_t>);

static_assert(kScopedOver<amb::HomeStyleId, std::uint16_t>);

static_assert(kScopedOver<amb::FieldStyleId, std::uint16_t>);

static_assert(kScopedOver<amb::Clip, std::uint8_t>);
static_assert(is(amb::Clip::Idle, 0));
static_assert(is(amb::Clip::Walk, 1));
static_assert(is(amb::Clip::ConstructChisel, 2));
static_assert(is(amb::Clip::ConstructReap, 3));
static_assert(is(amb::Clip::ConstructKneelChisel, 4));
static_assert(is(amb::Clip::LookAround, 5));
static_assert(is(amb::Clip::Sweep, 6));
static_assert(is(amb::Clip::Kneel, 7));
static_assert(is(amb::Clip::Scrub, 8));
static_assert(is(amb::Clip::SitDown, 9));
static_assert(is(amb::Clip::Sit, 10));
static_assert(is(amb::Clip::Talk, 11));
static_assert(is(amb::Clip::Listen, 12));
static_assert(is(amb::Clip::CarryBowl, 13));
static_assert(is(amb::Clip::Trip, 14));
static_assert(is(amb::Clip::LieFaceDown, 15));
static_assert(is(amb::Clip::GetUp, 16));
static_assert(is(amb::Clip::Despair, 17));
static_assert(is(amb::Clip::Hurry, 18));
static_assert(is(amb::Clip::Bundle, 19));
static_assert(is(amb::Clip::LiftSheaf, 20));
static_assert(is(amb::Clip::CarrySheaf, 21));
static_assert(is(amb::Clip::SetDownSheaf, 22));
static_assert(is(amb::Clip::LieDown, 23));
static_assert(is(amb::Clip::Sleep, 24));
static_assert(is(amb::Clip::Jolt, 25));
static_assert(is(amb::Clip::Stare, 26));

static_assert(kScopedOver<amb::Condition, std::uint8_t>);
static_assert(is(amb::Condition::Normal, 0));
static_assert(is(amb::Condition::Ruined, 1));
static_assert(is(amb::Condition::Neutral, 2));
static_assert(is(amb::Condition::Preview, 3));
static_assert(is(amb::Condition::PendingRemoval, 4));
static_assert(is(amb::Condition::Dying, 5));
static_assert(is(amb::Condition::Dismantling, 6));

static_assert(kScopedOver<amb::Sight, std::uint8_t>);
static_assert(is(amb::Sight::Unseen, 0));
static_assert(is(amb::Sight::Remembered, 1));
static_assert(is(amb::Sight::Visible, 2));

static_assert(kScopedOver<amb::DecalKind, std::uint8_t>);
static_assert(is(amb::DecalKind::LampPool, 0));
static_assert(is(amb::DecalKind::Broth, 1));

static_assert(kScopedOver<amb::PropKind, std::uint8_t>);
static_assert(is(amb::PropKind::ShutterLeaf, 0));
static_assert(is(amb::PropKind::ClothUpper, 1));
static_assert(is(amb::PropKind::ClothTail, 2));
static_assert(is(amb::PropKind::Washing, 3));
static_assert(is(amb::PropKind::WashingLine, 4));

static_assert(kScopedOver<amb::Outfit, std::uint32_t>);
static_assert(is(amb::Outfit::Plain, 0));
static_assert(is(amb::Outfit::Hat, 1));
static_assert(is(amb::Outfit::HatOverFace, 2));
static_assert(is(amb::Outfit::Hoe, 4));
static_assert(is(amb::Outfit::Sickle, 8));
static_assert(is(amb::Outfit::Sheaf, 16));
static_assert(is(amb::Outfit::Bowl, 32));
static_assert(is(amb::Outfit::Broom, 64));
static_assert(is(amb::Outfit::Brush, 128));

static_assert(kScopedOver<amb::CreatureLOD, std::uint8_t>);
static_assert(is(amb::CreatureLOD::Full, 0));
static_assert(is(amb::CreatureLOD::Minimal, 1));

static_assert(kScopedOver<amb::Role, std::uint8_t>);
static_assert(is(amb::Role::Resident, 0));
static_assert(is(amb::Role::Worker, 1));
static_assert(is(amb::Role::Builder, 2));

static_assert(kScopedOver<amb::Doing, std::uint8_t>);
static_assert(is(amb::Doing::Stand, 0));
static_assert(is(amb::Doing::Sweep, 1));
static_assert(is(amb::Doing::Scrub, 2));
static_assert(is(amb::Doing::Sit, 3));
static_assert(is(amb::Doing::Errand, 4));
static_assert(is(amb::Doing::Talk, 5));
static_assert(is(amb::Doing::Spill, 6));
static_assert(is(amb::Doing::Work, 7));
static_assert(is(amb::Doing::Breather, 8));
static_assert(is(amb::Doing::Step, 9));
static_assert(is(amb::Doing::Gather, 10));
static_assert(is(amb::Doing::Nap, 11));
static_assert(is(amb::Doing::Stare, 12));

static_assert(kScopedOver<amb::Reason, std::uint8_t>);
static_assert(is(amb::Reason::Shown, 0));
static_assert(is(amb::Reason::BadData, 1));
static_assert(is(amb::Reason::Ineligible, 2));
static_assert(is(amb::Reason::Fogged, 3));
static_assert(is(amb::Reason::TooFar, 4));
static_assert(is(amb::Reason::OutOfView, 5));
static_assert(is(amb::Reason::NoCrop, 6));
static_assert(is(amb::Reason::BuilderAtWork, 7));
static_assert(is(amb::Reason::ReducedMotion, 8));
static_assert(is(amb::Reason::TooSmall, 9));
static_assert(is(amb::Reason::Absent, 10));
static_assert(is(amb::Reason::NotDue, 11));
static_assert(is(amb::Reason::Indoors, 12));
static_assert(is(amb::Reason::DoorBlocked, 13));
static_assert(is(amb::Reason::Occluded, 14));
static_assert(is(amb::Reason::OverBudget, 15));

static_assert(kScopedOver<amb::KnobType, std::uint8_t>);
static_assert(is(amb::KnobType::Number, 0));
static_assert(is(amb::KnobType::Integer, 1));
static_assert(is(amb::KnobType::Flag, 2));
static_assert(is(amb::KnobType::Color, 3));

static_assert(kScopedOver<amb::Quality, std::uint8_t>);
static_assert(is(amb::Quality::Low, 0));
static_assert(is(amb::Quality::Medium, 1));
static_assert(is(amb::Quality::High, 2));
static_assert(is(amb::Quality::Ultra, 3));
static_assert(is(amb::Quality::Unlimited, 4));

FIRST(ClipTiming, seconds, float);
NEXT(ClipTiming, seconds, stride, float);

FIRST(Rig, height, float);
NEXT(Rig, height, seat_back, float);
NEXT(Rig, seat_back, clips, std::array<amb::ClipTiming, amb::kClipCount>);

FIRST(Nation, name, std::string);
NEXT(Nation, name, rig, amb::Rig);

FIRST(HomeSmokeAnchor, position, glm::vec3);
NEXT(HomeSmokeAnchor, position, scale, float);

FIRST(Tread, reach, float);
NEXT(Tread, reach, half_width, float);
NEXT(Tread, half_width, height, float);

FIRST(Doorway, threshold, glm::vec3);
NEXT(Doorway, threshold, outward, glm::vec3);
NEXT(Doorway, outward, width, float);
NEXT(Doorway, width, depth, float);
NEXT(Doorway, depth, treads, std::vector<amb::Tread>);

FIRST(Window, center, glm::vec3);
NEXT(Window, center, outward, glm::vec3);
NEXT(Window, outward, width, float);
NEXT(Window, width, height, float);

FIRST(ClothAnchor, from, glm::vec3);
NEXT(ClothAnchor, from, to, glm::vec3);
NEXT(ClothAnchor, to, drop, float);
NEXT(ClothAnchor, drop, color, glm::vec3);
NEXT(ClothAnchor, color, cloth_at_door, bool);

FIRST(WashingAnchor, from, glm::vec3);
NEXT(WashingAnchor, from, to, glm::vec3);
NEXT(WashingAnchor, to, drop, float);

FIRST(HomeStyle, name, std::string);
NEXT(HomeStyle, name, nation, amb::NationId);
NEXT(HomeStyle, nation, smoke, amb::HomeSmokeAnchor);
NEXT(HomeStyle, smoke, door, amb::Doorway);
NEXT(HomeStyle, door, lamp, glm::vec3);
NEXT(HomeStyle, lamp, windows, std::vector<amb::Window>);
NEXT(HomeStyle, windows, cloth, amb::ClothAnchor);
NEXT(HomeStyle, cloth, washing, amb::WashingAnchor);

FIRST(Lane, from, glm::vec2);
NEXT(Lane, from, to, glm::vec2);

FIRST(FieldStyle, name, std::string);
NEXT(FieldStyle, name, nation, amb::NationId);
NEXT(FieldStyle, nation, soil_height, float);
NEXT(FieldStyle, soil_height, lanes, std::array<amb::Lane, 2>);
NEXT(FieldStyle, lanes, lane_half_width, float);
NEXT(FieldStyle, lane_half_width, headland, amb::Lane);
NEXT(FieldStyle, headland, stook, glm::vec2);
NEXT(FieldStyle, stook, straw_color, glm::vec3);

FIRST(Catalog, nations, std::vector<amb::Nation>);
NEXT(Catalog, nations, home_styles, std::vector<amb::HomeStyle>);
NEXT(Catalog, home_styles, field_styles, std::vector<amb::FieldStyle>);

FIRST(Home, id, amb::EntityId);
NEXT(Home, id, transform, glm::mat4x3);
NEXT(Home, transform, night_when_seen, float);
NEXT(Home, night_when_seen, style, amb::HomeStyleId);
NEXT(Home, style, condition, amb::Condition);

FIRST(Field, id, amb::EntityId);
NEXT(Field, id, transform, glm::mat4x3);
NEXT(Field, transform, ripe_since, double);
NEXT(Field, ripe_since, growth, float);
NEXT(Field, growth, harvests, std::uint16_t);
NEXT(Field, harvests, style, amb::FieldStyleId);
NEXT(Field, style, condition, amb::Condition);
NEXT(Field, condition, has_builder, bool);

FIRST(Camera, eye, glm::vec3);
NEXT(Camera, eye, focus, glm::vec3);
NEXT(Camera, focus, fov_y, float);
NEXT(Camera, fov_y, viewport, glm::vec2);

FIRST(Budget, plumes, std::uint32_t);
NEXT(Budget, plumes, residents, std::uint32_t);
NEXT(Budget, residents, workers_per_field, std::uint32_t);
NEXT(Budget, workers_per_field, workers, std::uint32_t);
NEXT(Budget, workers, lights, std::uint32_t);

FIRST(Frame, time, double);
NEXT(Frame, time, real_time, double);
NEXT(Frame, real_time, cut, bool);
NEXT(Frame, cut, camera, amb::Camera);
NEXT(Frame, camera, night, float);
NEXT(Frame, night, wind, glm::vec2);
NEXT(Frame, wind, budget, amb::Budget);
NEXT(Frame, budget, reduced_motion, bool);

FIRST(Plume, owner, amb::EntityId);
NEXT(Plume, owner, position, glm::vec3);
NEXT(Plume, position, size, float);
NEXT(Plume, size, color, glm::vec3);
NEXT(Plume, color, density, float);
NEXT(Plume, density, drift, glm::vec2);
NEXT(Plume, drift, clock, float);
NEXT(Plume, clock, seed, float);
NEXT(Plume, seed, intensity, float);
NEXT(Plume, intensity, opacity, float);

FIRST(Lamp, owner, amb::EntityId);
NEXT(Lamp, owner, position, glm::vec3);
NEXT(Lamp, position, color, glm::vec3);
NEXT(Lamp, color, intensity, float);

FIRST(Light, owner, amb::EntityId);
NEXT(Light, owner, position, glm::vec3);
NEXT(Light, position, radius, float);
NEXT(Light, radius, color, glm::vec3);
NEXT(Light, color, intensity, float);
NEXT(Light, intensity, facing, glm::vec3);

FIRST(Decal, owner, amb::EntityId);
NEXT(Decal, owner, center, glm::vec3);
NEXT(Decal, center, radius, float);
NEXT(Decal, radius, color, glm::vec3);
NEXT(Decal, color, alpha, float);
NEXT(Decal, alpha, kind, amb::DecalKind);
NEXT(Decal, kind, on_ground, bool);

FIRST(WashingPiece, along, float);
NEXT(WashingPiece, along, width, float);
NEXT(WashingPiece, width, drop, float);
NEXT(WashingPiece, drop, swing, float);
NEXT(WashingPiece, swing, color, glm::vec3);

FIRST(Dressing, owner, amb::EntityId);
NEXT(Dressing, owner, transform, glm::mat4x3);
NEXT(Dressing, transform, shutter_angles, std::array<float, amb::kMaxWindows>);
NEXT(Dressing, shutter_angles, shutter_color, glm::vec3);
NEXT(Dressing, shutter_color, cloth_upper, std::array<float, amb::kClothStrips>);
NEXT(Dressing, cloth_upper, cloth_tail, std::array<float, amb::kClothStrips>);
NEXT(Dressing, cloth_tail, cloth_parting, float);
NEXT(Dressing, cloth_parting, washing, std::array<amb::WashingPiece, amb::kMaxWashingPieces>);
NEXT(Dressing, washing, opacity, float);
NEXT(Dressing, opacity, style, amb::HomeStyleId);
NEXT(Dressing, style, window_count, std::uint8_t);
NEXT(Dressing, window_count, washing_count, std::uint8_t);

FIRST(Prop, owner, amb::EntityId);
NEXT(Prop, owner, origin, glm::vec3);
NEXT(Prop, origin, across, glm::vec3);
NEXT(Prop, across, down, glm::vec3);
NEXT(Prop, down, color, glm::vec3);
NEXT(Prop, color, opacity, float);
NEXT(Prop, opacity, kind, amb::PropKind);

FIRST(Stook, owner, amb::EntityId);
NEXT(Stook, owner, position, glm::vec3);
NEXT(Stook, position, yaw, float);
NEXT(Stook, yaw, slope, glm::vec2);
NEXT(Stook, slope, color, glm::vec3);
NEXT(Stook, color, opacity, float);
NEXT(Stook, opacity, sheaves, std::uint8_t);

FIRST(ActorRequest, owner, amb::EntityId);
NEXT(ActorRequest, owner, position, glm::vec3);
NEXT(ActorRequest, position, yaw, float);
NEXT(ActorRequest, yaw, slope, glm::vec2);
NEXT(ActorRequest, slope, scale, float);
NEXT(ActorRequest, scale, opacity, float);
NEXT(ActorRequest, opacity, phase, float);
NEXT(ActorRequest, phase, previous_phase, float);
NEXT(ActorRequest, previous_phase, previous_weight, float);
NEXT(ActorRequest, previous_weight, shade, float);
NEXT(ActorRequest, shade, seed, std::uint32_t);
NEXT(ActorRequest, seed, outfit, amb::Outfit);
NEXT(ActorRequest, outfit, nation, amb::NationId);
NEXT(ActorRequest, nation, clip, amb::Clip);
NEXT(ActorRequest, clip, previous_clip, amb::Clip);
NEXT(ActorRequest, previous_clip, lod, amb::CreatureLOD);
NEXT(ActorRequest, lod, role, amb::Role);
NEXT(ActorRequest, role, doing, amb::Doing);
NEXT(ActorRequest, doing, slot, std::uint8_t);

FIRST(Stats, bad_frame, std::uint32_t);
NEXT(Stats, bad_frame, non_finite, std::uint32_t);
NEXT(Stats, non_finite, zero_scale, std::uint32_t);
NEXT(Stats, zero_scale, unknown_style, std::uint32_t);
NEXT(Stats, unknown_style, duplicate_id, std::uint32_t);
NEXT(Stats, duplicate_id, plumes_over_budget, std::uint32_t);
NEXT(Stats, plumes_over_budget, lights_over_budget, std::uint32_t);
NEXT(Stats, lights_over_budget, residents_over_budget, std::uint32_t);
NEXT(Stats, residents_over_budget, workers_over_budget, std::uint32_t);

FIRST(Output, plumes, std::vector<amb::Plume>);
NEXT(Output, plumes, lamps, std::vector<amb::Lamp>);
NEXT(Output, lamps, lights, std::vector<amb::Light>);
NEXT(Output, lights, decals, std::vector<amb::Decal>);
NEXT(Output, decals, dressings, std::vector<amb::Dressing>);
NEXT(Output, dressings, stooks, std::vector<amb::Stook>);
NEXT(Output, stooks, actors, std::vector<amb::ActorRequest>);
NEXT(Output, actors, spill, std::optional<amb::EntityId>);
NEXT(Output, spill, nap, std::optional<amb::EntityId>);
NEXT(Output, nap, stats, amb::Stats);

FIRST(Inspection, traits, std::vector<amb::Inspection::Trait>);
NEXT(Inspection, traits, findings, std::vector<amb::Inspection::Finding>);
NEXT(Inspection, findings, tracks, std::vector<amb::Inspection::Track>);
NEXT(Inspection, tracks, guides, std::vector<amb::Inspection::Guide>);
NEXT(Inspection, guides, next_outing, std::optional<double>);
NEXT(Inspection, next_outing, next_gag, std::optional<double>);

FIRST(Inspection::Trait, name, std::string);
NEXT(Inspection::Trait, name, value, std::string);

FIRST(Inspection::Finding, subject, std::string);
NEXT(Inspection::Finding, subject, reason, amb::Reason);

FIRST(Inspection::Interval, begin, double);
NEXT(Inspection::Interval, begin, end, double);
NEXT(Inspection::Interval, end, label, std::string);

FIRST(Inspection::Track, name, std::string);
NEXT(Inspection::Track, name, intervals, std::vector<amb::Inspection::Interval>);

FIRST(Inspection::Guide, name, std::string);
NEXT(Inspection::Guide, name, points, std::vector<glm::vec3>);

FIRST(Knob, name, std::string_view);
NEXT(Knob, name, section, std::string_view);
NEXT(Knob, section, type, amb::KnobType);
NEXT(Knob, type, default_value, amb::KnobValue);
NEXT(Knob, default_value, min, double);
NEXT(Knob, min, max, double);
NEXT(Knob, max, unit, std::string_view);
NEXT(Knob, unit, meaning, std::string_view);
NEXT(Knob, meaning, per_nation, bool);

FIRST(VariableReport, errors, std::vector<std::string>);
NEXT(VariableReport, errors, warnings, std::vector<std::string>);
