#pragma once

// What to draw. Positions are in the library's space (see space.h), angles are radians and colours
// are sRGB, 0-1. `owner` is the building's id. `opacity` is the budget and distance fade, above 0
// and at most 1.

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/mat4x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "soi/ambient/catalog.h"
#include "soi/ambient/input.h"

namespace soi::ambient {

/// Plume::clock counts wisp lifetimes and wraps at this many, so that a float stays exact enough.
inline constexpr float kPlumeClockPeriod = 64.0F;

/// One hearth's smoke. The installed hearth_smoke shaders take these fields as they are.
struct Plume {
  EntityId owner = 0;
  glm::vec3 position{0.0F};  ///< The outlet.
  float size = 1.0F;         ///< World units. The smoke rises about kPlumeRise times this.
  glm::vec3 color{1.0F};     ///< Unlit, and already dimmed for the night.
  float density = 1.0F;      ///< 0-1, already thinned for the night.
  glm::vec2 drift{0.0F};     ///< Frame::wind as this hearth feels it.
  float clock = 0.0F;        ///< From 0 up to kPlumeClockPeriod.
  float seed = 0.0F;         ///< 0-1, from the id.
  float intensity = 0.0F;    ///< The fire, above 0 and at most 1.
  float opacity = 1.0F;
  float slenderness = 0.0F;  ///< 0-1. At 1 it is half as wide for its size.
};
inline constexpr float kPlumeRise = 3.0F;

/// A lit house, whose doorway and shutter cracks should glow. Its pool is among the decals.
struct Lamp {
  EntityId owner = 0;
  glm::vec3 position{0.0F};
  glm::vec3 color{1.0F};
  float intensity = 0.0F;       ///< Above 0 and at most 1, flicker and fade included.
  glm::mat4x3 transform{1.0F};  ///< The house's. append_openings() gives its doorway and windows.
  HomeStyleId style{};
};

/// A doorway or a window of a lit house: the rectangle center +- across / 2 +- up / 2.
struct Opening {
  EntityId owner = 0;
  glm::vec3 center{0.0F};
  glm::vec3 across{0.0F};
  glm::vec3 up{0.0F};
  glm::vec3 outward{0.0F};  ///< Unit vector.
  bool is_door = false;
};

/// Appends the doorway, and then the windows. `catalog` is the one that produced `lamp`.
void append_openings(const Lamp& lamp, const Catalog& catalog, std::vector<Opening>& openings);

/// A lamp that also won a local light.
struct Light {
  EntityId owner = 0;
  glm::vec3 position{0.0F};
  float radius = 0.0F;
  glm::vec3 color{1.0F};
  float intensity = 0.0F;  ///< Flicker and fade included.
  glm::vec3 facing{0.0F};  ///< Unit vector out of the door. Light nothing on the other side.
};

enum class DecalKind : std::uint8_t {
  LampPool,  ///< Unlit, fading from the middle to the rim.
  Broth,     ///< Lit, with a wet edge.
};

/// A disc on the ground or on a tread.
struct Decal {
  EntityId owner = 0;
  glm::vec3 center{0.0F};
  float radius = 0.0F;
  glm::vec3 color{1.0F};
  float alpha = 0.0F;  ///< At the middle.
  DecalKind kind = DecalKind::LampPool;
  bool on_ground = true;  ///< Drape it over the terrain. Otherwise it lies level, at `center`.
};

inline constexpr std::size_t kClothStrips = 5;
inline constexpr std::size_t kMaxWashingPieces = 3;

struct WashingPiece {
  float along = 0.5F;  ///< Its middle on the line, 0-1.
  float width = 0.0F;  ///< Share of the line's length.
  float drop = 0.0F;   ///< Share of the anchor's drop. It shrinks to 0 as the piece is gathered.
  float swing = 0.0F;  ///< From hanging straight down.
  glm::vec3 color{1.0F};
};

inline constexpr std::uint32_t kNoLamp = ~std::uint32_t{0};

/// The pose of one house's shutters, cloth and washing. append_props() turns it into panels.
struct Dressing {
  EntityId owner = 0;
  glm::mat4x3 transform{1.0F};                      ///< The house's.
  std::array<float, kMaxWindows> shutter_angles{};  ///< 0 is closed; nearly pi is against the wall.
  glm::vec3 shutter_color{1.0F};
  std::array<float, kClothStrips> cloth_upper{};  ///< Swing of each strip's upper link.
  std::array<float, kClothStrips> cloth_tail{};   ///< Swing of its tail, also from straight down.
  float cloth_parting = 0.0F;                     ///< 0 is drawn, 1 is pushed aside.
  std::array<WashingPiece, kMaxWashingPieces> washing{};
  float opacity = 1.0F;
  HomeStyleId style{};
  std::uint8_t window_count = 0;
  std::uint8_t washing_count = 0;
  std::uint8_t bare_windows = 0;  ///< A bit for each window that validate() finds an error in.
  bool bare_cloth = false;        ///< It finds one in the cloth, or there is none.
  float stock = 0.0F;  ///< The share of its wares that is laid out, 0-1. See append_piles().
  std::uint32_t lamp = kNoLamp;  ///< The place of the house's own in Output::lamps, if it is lit.
};

enum class PropKind : std::uint8_t { ShutterLeaf, ClothUpper, ClothTail, Washing, WashingLine };

/// A flat panel with the corners origin, origin + across, origin + down and origin + across + down.
/// A leaf is hinged along `down`; cloth and washing hang from `across`; a line runs along it.
struct Prop {
  EntityId owner = 0;
  glm::vec3 origin{0.0F};
  glm::vec3 across{0.0F};
  glm::vec3 down{0.0F};
  glm::vec3 color{1.0F};
  float opacity = 1.0F;
  PropKind kind = PropKind::ShutterLeaf;
};

/// Appends the panels of one house. `catalog` is the one that produced `dressing`.
void append_props(const Dressing& dressing, const Catalog& catalog, std::vector<Prop>& props);

/// Goods laid out for sale, on a spot named "wares_KIND" or "wares_KIND_N".
struct Pile {
  EntityId owner = 0;
  glm::vec3 position{0.0F};  ///< Its foot.
  std::string_view kind{};   ///< Such as "bread". The catalog owns it.
  float yaw = 0.0F;
  float size = 1.0F;  ///< Above 0. It is under 1 while the pile is being laid out or cleared.
  float opacity = 1.0F;
};

/// Appends the wares of one building. `catalog` is the one that produced `dressing`.
void append_piles(const Dressing& dressing, const Catalog& catalog, std::vector<Pile>& piles);

/// Sheaves stood together on a ripe field.
struct Stook {
  EntityId owner = 0;
  glm::vec3 position{0.0F};  ///< On the soil.
  float yaw = 0.0F;
  glm::vec2 slope{0.0F};  ///< Rise of the ground per unit of x and of z.
  glm::vec3 color{1.0F};
  float opacity = 1.0F;
  std::uint8_t sheaves = 0;
};

/// What an actor wears and holds, as bits. Bit n is place n in Catalog::props.
enum class Outfit : std::uint32_t {
  Plain = 0,
  Hat = 1,
  HatOverFace = 2,
  Hoe = 4,
  Sickle = 8,
  Sheaf = 16,
  Bowl = 32,
  Broom = 64,
  Brush = 128,
};
[[nodiscard]] constexpr Outfit operator|(Outfit a, Outfit b) {
  return static_cast<Outfit>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
[[nodiscard]] constexpr bool has(Outfit outfit, Outfit item) {
  return (static_cast<unsigned>(outfit) & static_cast<unsigned>(item)) != 0U;
}

enum class CreatureLOD : std::uint8_t {
  Full,
  Minimal,
  Crowd,  ///< A few pixels tall. Only townsfolk are asked for so coarse.
};

/// The library never asks for a Builder. It lets a host send its own units down the same path.
enum class Role : std::uint8_t {
  Resident,
  Worker,
  Builder,
  Local,   ///< Of any other routine at the `owner` building.
  Walker,  ///< On an errand from the `owner` building.
  Animal,
};

/// What the actor is about, for tools. Drawing needs only the clips.
enum class Doing : std::uint8_t {
  Stand,
  Sweep,
  Scrub,
  Sit,
  Errand,
  Talk,
  Spill,
  Work,
  Breather,
  Step,
  Gather,
  Nap,
  Stare,
  Routine,  ///< None of these. ActorRequest::routine says what.
};
[[nodiscard]] std::string_view doing_name(Doing doing);

/// One person. `owner`, `role` and `slot` together name the same person from frame to frame.
struct ActorRequest {
  EntityId owner = 0;
  glm::vec3 position{0.0F};  ///< Between the feet.
  float yaw = 0.0F;          ///< About +Y. At 0 the actor faces +Z, at pi/2 it faces +X.
  glm::vec2 slope{0.0F};     ///< Rise underfoot per unit of x and of z. Shear the body by it.
  float scale = 1.0F;        ///< Of the rig. Strides assume that it is applied.
  float opacity = 1.0F;
  float phase = 0.0F;            ///< In `clip`, 0-1.
  float previous_phase = 0.0F;   ///< In `previous_clip`, 0-1.
  float previous_weight = 0.0F;  ///< Share of the outgoing clip in the pose, 0-1.
  float shade = 0.0F;            ///< 0 out of doors, 1 when lost in the dark of a doorway.
  std::uint32_t seed = 0;        ///< For skin, hair and cloth.
  Outfit outfit = Outfit::Plain;
  NationId nation{};
  Clip clip = Clip::Idle;
  Clip previous_clip = Clip::Idle;
  CreatureLOD lod = CreatureLOD::Full;
  Role role = Role::Resident;
  Doing doing = Doing::Stand;
  std::uint8_t slot = 0;
  RoutineId routine = kNoRoutine;  ///< The one that is being played.
  BodyId body = kNationsBody;
  EntityId to = 0;  ///< On an errand, the building that is being visited.
};

/// Whether the person with this ActorRequest::seed is a woman. Routine::who goes by it.
[[nodiscard]] constexpr bool is_woman(std::uint32_t seed) {
  seed *= 0x9e3779b1U;
  return ((seed ^ (seed >> 15U)) * 0x85ebca6bU) >> 31U != 0U;
}

/// The actor's doing_name(), or for Doing::Routine the routine's name, which `catalog` owns.
[[nodiscard]] std::string_view doing_name(const ActorRequest& actor, const Catalog& catalog);

/// An open fire. Its light, if it won one, is among the lights.
struct Flame {
  EntityId owner = 0;
  glm::vec3 position{0.0F};  ///< Its foot.
  float size = 0.0F;         ///< Its height in world units.
  float intensity = 0.0F;    ///< Above 0 and at most 1, flicker and fade included.
  float clock = 0.0F;        ///< Seconds, wrapped at kPlumeClockPeriod.
  float seed = 0.0F;         ///< 0-1.
};

/// A soft ball of dust that a tool has raised.
struct Puff {
  EntityId owner = 0;
  glm::vec3 position{0.0F};  ///< Its middle.
  float radius = 0.0F;
  float alpha = 0.0F;  ///< At the middle.
};

/// What was left out of a frame, by reason. Buildings that are unseen or out of view are not
/// examined, and so not counted.
struct Stats {
  std::uint32_t bad_frame = 0;      ///< Members of Frame that were not finite or out of range.
  std::uint32_t non_finite = 0;     ///< Buildings with a number that is not finite.
  std::uint32_t zero_scale = 0;     ///< Buildings whose transform has no volume.
  std::uint32_t unknown_style = 0;  ///< Buildings whose style or nation is missing or unusable.
  std::uint32_t duplicate_id = 0;   ///< Further homes, or further fields, with one id.
  std::uint32_t plumes_over_budget = 0;
  std::uint32_t lights_over_budget = 0;
  std::uint32_t residents_over_budget = 0;
  std::uint32_t workers_over_budget = 0;
  /// And those of any further pool. Townsfolk who stand no chance of a place are not looked at, so
  /// it is above 0 when their budget is short, but it does not count them all.
  std::uint32_t townsfolk_over_budget = 0;
  /// Links that are not finite, have no length or name an unknown building, as last set.
  std::uint32_t bad_links = 0;
};

/// One frame's lists. Ambient owns and reuses them: they hold until its next begin_frame().
struct Output {
  std::vector<Plume> plumes{};  ///< Far to near, ready for blending.
  std::vector<Lamp> lamps{};
  std::vector<Light> lights{};
  std::vector<Decal> decals{};
  std::vector<Dressing> dressings{};
  std::vector<Stook> stooks{};
  std::vector<ActorRequest> actors{};
  std::optional<EntityId> spill{};  ///< The house that holds the soup spill's slot.
  std::optional<EntityId> nap{};    ///< The field that holds the nap's slot.
  Stats stats{};
  /// Props that lie where someone has put them down, or is about to pick them up. Each is the pose
  /// in which the hand meets it: draw the outfit, and no body. Only a rig with kStoopClip has any.
  std::vector<ActorRequest> loose_props{};
  std::vector<Flame> flames{};
  std::vector<Puff> puffs{};
  glm::mat4 to_host{1.0F};  ///< From the space of all these lists to Catalog::space.
};

}  // namespace soi::ambient
