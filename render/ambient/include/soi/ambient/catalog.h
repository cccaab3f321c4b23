#pragma once

// What a host registers once: its nations' rigs, the anchors of its building models, and what
// people do there.
//
// Y is up. Lengths are world units unless marked "local", which means the building's model space,
// before its transform. Both are the library's own: see space.h. Colours are sRGB, 0-1.

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "soi/ambient/registry.h"
#include "soi/ambient/routine.h"
#include "soi/ambient/space.h"
#include "soi/ambient/version.h"

namespace soi::ambient {

static_assert(sizeof(glm::vec3) == 12, "The library is built with glm's default, packed types.");

#ifdef GLM_FORCE_CTOR_INIT
namespace detail {
/// That setting changes how glm's vectors are passed, so the library needs it too. One that was
/// built without it fails to link here, where it would otherwise crash.
bool library_was_built_with_glm_force_ctor_init();
inline const bool kPassesVectorsAlike = library_was_built_with_glm_force_ctor_init();
}  // namespace detail
#endif

/// Places in the vectors of a Catalog.
enum class NationId : std::uint16_t {};
enum class HomeStyleId : std::uint16_t {};
enum class FieldStyleId : std::uint16_t {};
enum class BodyId : std::uint16_t {};
enum class Outfit : std::uint32_t;

/// The civilian of the actor's nation, in place of one of Catalog::bodies.
inline constexpr BodyId kNationsBody{0xffff};

/// The animations that actors ask for. Each plays in place, facing +Z. A one-shot clip starts and
/// ends on the poses of the clips around it. Higher values are further places in Catalog::clips,
/// and are asked only of a rig that has them.
enum class Clip : std::uint8_t {
  Idle,                  ///< Loop: stands and breathes.
  Walk,                  ///< Gait.
  ConstructChisel,       ///< Loop: one stroke of the hoe.
  ConstructReap,         ///< Loop: one stroke of the sickle.
  ConstructKneelChisel,  ///< Loop: one stroke of weeding, on the knees.
  LookAround,            ///< Loop: shifts weight and looks about.
  Sweep,                 ///< Loop: one pass of the broom.
  Kneel,                 ///< Once: from standing to the knees. Played backwards to rise.
  Scrub,                 ///< Loop: scrubs the ground ahead, on the knees.
  SitDown,               ///< Once: from standing to a step behind. Played backwards to rise.
  Sit,                   ///< Loop: rests on the step.
  Talk,                  ///< Loop: gestures.
  Listen,                ///< Loop: nods.
  CarryBowl,             ///< Gait, a bowl in both hands.
  Trip,                  ///< Once: stumbles and lands on the face, ahead of the feet.
  LieFaceDown,           ///< Once: lies where the trip ended.
  GetUp,                 ///< Once: from face down to standing.
  Despair,               ///< Once: stands over the mess, hands to the head.
  Hurry,                 ///< Gait: a sheepish trot.
  Bundle,                ///< Loop: ties a sheaf, on the knees.
  LiftSheaf,             ///< Once: from the knees to standing with the sheaf.
  CarrySheaf,            ///< Gait, with the sheaf.
  SetDownSheaf,          ///< Once: stands the sheaf up ahead, letting go at kSheafReleasePhase.
  LieDown,               ///< Once: from standing, sits down on the ground and leans back.
  Sleep,                 ///< Loop: sleeps on the back.
  Jolt,                  ///< Once: from sleep to standing, in a fright.
  Stare,                 ///< Loop: stands with hands on hips.
};
inline constexpr std::size_t kClipCount = static_cast<std::size_t>(Clip::Stare) + 1;
inline constexpr float kSheafReleasePhase = 0.6F;

/// Once: bends to the ground ahead, where a prop is taken or left at phase 0.5, and stands again.
inline constexpr Clip kStoopClip{kClipCount};

/// A standard clip's name in traces and tools, such as "construct_reap". See also Catalog::clips.
[[nodiscard]] std::string_view clip_name(Clip clip);

struct ClipTiming {
  float seconds = 1.0F;  ///< Length as authored. 0: the rig lacks the clip.
  float stride = 0.0F;   ///< Ground covered by one cycle at actor scale 1; above 0 for a gait.
};

/// Timings of a civilian 0.9 tall, for a host to overwrite where its own clips differ.
[[nodiscard]] std::array<ClipTiming, kClipCount> default_clip_timings();

/// What the schedules must know of a nation's civilian, at actor scale 1, so that it never skates.
struct Rig {
  float height = 0.9F;      ///< Standing height, above 0. Pixel limits are measured on it.
  float seat_back = 0.15F;  ///< How far behind the feet Clip::Sit puts the seat.
  std::array<ClipTiming, kClipCount> clips = default_clip_timings();
  std::vector<ClipTiming> more_clips{};  ///< Those from kClipCount on.
  std::shared_ptr<const Model> model{};  ///< What these were measured on, if a Model. See rigs.h.
  float pace = 1.0F;  ///< Multiplies Routine::pace, but for gags: 0.1-2. Short legs want less.

  /// Makes room for a clip from kClipCount on, so that it can be given its timing.
  [[nodiscard]] ClipTiming& operator[](Clip clip);
  [[nodiscard]] const ClipTiming& operator[](Clip clip) const;
};

struct Nation {
  std::string name{};  ///< The key of its overrides in a Tuning.
  Rig rig{};
  std::string body{};  ///< The one of Catalog::bodies that `rig` is a copy of, if any.
};

/// A rig that a Routine can name.
struct Body {
  std::string name{};
  Rig rig{};
  bool animal = false;  ///< Its actors are Role::Animal.
};

/// Where smoke leaves the model.
struct HomeSmokeAnchor {
  glm::vec3 position{0.0F};  ///< Local.
  float scale = 0.0F;        ///< Local size of the plume. 0: no hearth.
  bool operator==(const HomeSmokeAnchor&) const = default;
};

/// A level slab in front of the door, centred on it: the plinth or one step. All local.
struct Tread {
  float reach = 0.0F;       ///< From the threshold, outward, to its front edge.
  float half_width = 0.0F;  ///< To either side of the door's centre line.
  float height = 0.0F;      ///< Of its top. The ground is at 0.
  bool operator==(const Tread&) const = default;
};

/// Residents keep to the door's centre line until they are past the last tread. All local.
struct Doorway {
  glm::vec3 threshold{0.0F, 0.0F, 1.0F};  ///< Middle of the opening, at floor level.
  glm::vec3 outward{0.0F, 0.0F, 1.0F};    ///< Level direction out of the house.
  float width = 0.0F;                     ///< 0: no residents and no lamp.
  float depth = 0.45F;                    ///< How far inside a person is lost in the dark.
  std::vector<Tread> treads{};            ///< From the door outward. People sit on the last.
  float height = 0.0F;  ///< Of the opening, for append_openings(). 0: one and a half widths.
  /// There is no room behind it. People fade as they reach it, and `depth` is unused.
  bool solid = false;
  bool operator==(const Doorway&) const = default;
};

/// An opening with a shutter leaf hinged at each jamb. All local.
struct Window {
  glm::vec3 center{0.0F};               ///< In the plane of the outer wall.
  glm::vec3 outward{1.0F, 0.0F, 0.0F};  ///< Level.
  float width = 0.3F;
  float height = 0.3F;
  bool operator==(const Window&) const = default;
};

/// A curtain or valance. All local.
struct ClothAnchor {
  glm::vec3 from{0.0F};  ///< One end of the top edge.
  glm::vec3 to{0.0F};    ///< The other end.
  float drop = 0.0F;     ///< 0: no cloth.
  glm::vec3 color{0.6F, 0.2F, 0.15F};
  bool cloth_at_door = false;  ///< It parts for those who pass.
  bool operator==(const ClothAnchor&) const = default;
};

/// Where washing may hang. All local.
struct WashingAnchor {
  glm::vec3 from{0.0F};
  glm::vec3 to{0.0F};
  float drop = 0.0F;  ///< Room below the line. 0: no washing.
  bool operator==(const WashingAnchor&) const = default;
};

/// An open fire, such as a forge, an altar or a brazier.
struct FireAnchor {
  glm::vec3 position{0.0F};      ///< Local: the foot of the flame.
  float size = 0.2F;             ///< Local height of the flame.
  bool only_after_dark = false;  ///< Otherwise it keeps HomeStyle::hearth_hours, or always burns.
  bool operator==(const FireAnchor&) const = default;
};

/// A rectangle of ground, as local (x, z).
struct Plot {
  glm::vec2 min{0.0F};
  glm::vec2 max{0.0F};
  bool operator==(const Plot&) const = default;
};

inline constexpr std::size_t kMaxWindows = 4;
inline constexpr std::size_t kMaxFires = 4;

/// The anchors of one model of a house, or of any other site. Whatever is left at its default size
/// of 0 is not shown.
struct HomeStyle {
  std::string name{};
  NationId nation{};
  HomeSmokeAnchor smoke{};
  Doorway door{};
  glm::vec3 lamp{0.0F, 0.5F, 0.9F};  ///< Local: the flame, just inside the door.
  std::vector<Window> windows{};     ///< The first kMaxWindows get shutters.
  ClothAnchor cloth{};
  WashingAnchor washing{};
  std::string site = "home";  ///< The kind of building, which a Routine names in `at`.
  std::vector<Spot> spots{};
  /// Local width, height and depth, about the origin, of what people must walk round. Where it is
  /// 0, they walk round a square that reaches to the door.
  glm::vec3 size{0.0F};
  float scale = 1.0F;  ///< World units to a local one, for a host that builds its transforms by it.
  std::vector<FireAnchor> fires{};  ///< The first kMaxFires burn.
  /// When the hearth burns without a break, as an oven does. Without it, it burns for meals.
  std::optional<Hours> hearth_hours{};
  std::shared_ptr<const Model> model{};  ///< In local units. May be null.
  /// All the ground that it takes, with steps, stalls and yard, for a host to keep ways and
  /// neighbours off. Where it is empty, that is `size` and the steps.
  Plot plot{};
  bool is_public = false;  ///< It is alive in Condition::Neutral too, as a temple is.
  std::string like{};      ///< The style that it varies, whose model a host may draw for it.
  std::string yard{};      ///< What a host draws on the part of the plot that is beside the house.
};

/// A site is any building but a field. It is registered, passed and inspected just as a house is.
using SiteStyle = HomeStyle;
using SiteStyleId = HomeStyleId;

/// False for a spot that is only looked at ("NAME_look"), holds wares ("wares_KIND"), or is a perch
/// for an animal ("perch_N", "cat").
[[nodiscard]] bool is_stood_on(const Spot& spot);

/// A straight strip on a field, as local (x, z).
struct Lane {
  glm::vec2 from{0.0F};
  glm::vec2 to{0.0F};
};

/// The layout of one farm model. Points are local (x, z); the model is draped over the ground.
struct FieldStyle {
  std::string name{};
  NationId nation{};
  float soil_height = 0.0F;  ///< Of the walked soil above the ground, in world units.
  std::array<Lane, 2> lanes{{{{-5.0F, -1.5F}, {5.0F, -1.5F}}, {{-5.0F, 1.5F}, {5.0F, 1.5F}}}};
  float lane_half_width = 0.4F;                 ///< Local: kept free of stalks on either side.
  Lane headland{{6.1F, -4.0F}, {6.1F, -1.0F}};  ///< Outside the crop; `to` is the gate's end.
  glm::vec2 stook{6.1F, 1.4F};                  ///< Reached in a straight line from the headland.
  glm::vec3 straw_color{0.85F, 0.68F, 0.3F};
  glm::vec2 gate{6.1F, 0.0F};  ///< The "door" of a routine at a farm. People fade in and out there.
  std::vector<Spot> spots{};
  glm::vec3 size{0.0F};  ///< Local width, height and depth, about the origin. 0: not stated.
  std::shared_ptr<const Model> model{};  ///< All of the farm but its crop. May be null.
  float scale = 1.0F;  ///< World units to a local one, for a host that builds its transforms by it.
  /// The model stands level at its origin's height, and is not draped. `soil_height` and
  /// `headland_height` are then local, and scale with it.
  bool rigid = false;
  Plot bed{};                    ///< Local. If it is given, `soil_height` holds there alone,
  float headland_height = 0.0F;  ///< and this in the rest of the field.
};

/// Whether a crop generator should leave this local (x, z) free of stalks.
[[nodiscard]] bool farm_activity_clearing(const FieldStyle& style, glm::vec2 point);

/// What all of a town's buildings do beyond release 1.0. The defaults add nothing.
struct Customs {
  float smoke_boldness = 0.0F;  ///< 0-1. Bolder smoke is taller and denser, and shows from afar.
  float lit_windows = 0.0F;     ///< The share of windows that stay open at night where a lamp is.
  bool takes_cover = false;     ///< Shutters close in an Alarm, and washing comes in in a Shower.
  bool operator==(const Customs&) const = default;
};

/// Everything registered, as plain data. There may be 65,535 nations, and as many styles of each
/// kind. See validate() for what is wrong with one.
struct Catalog {
  std::vector<Nation> nations{};
  std::vector<HomeStyle> home_styles{};
  std::vector<FieldStyle> field_styles{};
  std::vector<ClipInfo> clips = standard_clips();  ///< Add to these three only at the end.
  std::vector<PropInfo> props = standard_props();
  std::vector<PoolInfo> pools = standard_pools();
  std::vector<Routine> routines = doorstep_routines();
  std::vector<Body> bodies{};
  Customs customs{};
  HostSpace space{};  ///< Of all that the host says of its world.

  NationId add(Nation nation);
  HomeStyleId add(HomeStyle style);
  FieldStyleId add(FieldStyle style);

  /// Each replaces the entry of the same name, if there is one. They return nothing, and add
  /// nothing, past kMaxClips, kMaxProps, kMaxPools or kMaxRoutines.
  std::optional<Clip> add_clip(ClipInfo clip);
  std::optional<Outfit> add_prop(PropInfo prop);
  std::optional<std::size_t> add_pool(PoolInfo pool);
  std::optional<RoutineId> add_routine(Routine routine);
  std::optional<BodyId> add_body(Body body);

  [[nodiscard]] std::optional<NationId> find_nation(std::string_view name) const;
  [[nodiscard]] std::optional<BodyId> find_body(std::string_view name) const;
  [[nodiscard]] std::optional<Clip> find_clip(std::string_view name) const;
  [[nodiscard]] std::optional<Outfit> find_prop(std::string_view name) const;
  [[nodiscard]] std::optional<RoutineId> find_routine(std::string_view name) const;
  /// That nation's first style of the site, or else any nation's.
  [[nodiscard]] std::optional<SiteStyleId> find_site(std::string_view site,
                                                     NationId nation = {}) const;
};

/// Turns town mode on: adds the built-in pack "town", with its buildings, clips, props and animals.
/// Register the nations first, and load an artist's packs after. Walkers also need
/// Ambient::set_links().
void add_town_life(Catalog& catalog);

}  // namespace soi::ambient
