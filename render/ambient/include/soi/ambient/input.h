#pragma once

// What a host passes each frame. Angles are radians. Points and lengths are in Catalog::space, and
// are described here as in the library's own, with Y up.

#include <cstdint>
#include <glm/mat4x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <limits>
#include <optional>
#include <span>

#include "soi/ambient/catalog.h"
#include "soi/ambient/day_clock.h"
#include "soi/ambient/town.h"

namespace soi::ambient {

/// Only a building in Normal condition shows anything, or a Neutral one that is_public.
enum class Condition : std::uint8_t {
  Normal,
  Ruined,
  Neutral,
  Preview,
  PendingRemoval,
  Dying,
  Dismantling,
};

/// For Home::nation: whichever nation the style belongs to.
inline constexpr NationId kNationOfStyle{0xffff};

/// A house or other site as the player knows it: on remembered ground, as it was last seen.
struct Home {
  EntityId id = 0;
  glm::mat4x3 transform{1.0F};  ///< Local to world, with the origin on the ground.
  /// Frame::evening, or else night, at the last sight of it, which holds its shutters and washing
  /// while remembered.
  float night_when_seen = 0.0F;
  HomeStyleId style{};
  Condition condition = Condition::Normal;
  NationId nation =
      kNationOfStyle;  ///< Whose people and knobs it has, where nations share a style.
  /// How much of its height a damaged house has left, above 0 and at most 1. Its smoke, shutters,
  /// cloth and washing come down with it. Its door and steps do not.
  float height_share = 1.0F;
};
using Site = Home;

/// A farm as the player knows it: on remembered ground, as it was last seen.
struct Field {
  EntityId id = 0;
  glm::mat4x3 transform{1.0F};  ///< Local to world. It places people but never scales them.
  double ripe_since = 0.0;      ///< Frame::time at which growth reached 1. Unused before that.
  float growth = 0.0F;          ///< 0: bare, and nobody works. 1: ripe.
  std::uint16_t harvests = 0;   ///< Completed so far. Each adds a sheaf to the stook.
  FieldStyleId style{};
  Condition condition = Condition::Normal;
  bool has_builder = false;  ///< A real unit harvests, builds or repairs it, so workers keep away.
  /// Without it `ripe_since` is unused, and a field has ripened when it was first seen ripe. A jump
  /// then finds the workers at the ripe crop's work.
  bool has_ripe_since = true;
};

/// A perspective camera that looks at `focus`, without roll, or any other by its matrix.
struct Camera {
  glm::vec3 eye{0.0F, 20.0F, 20.0F};
  glm::vec3 focus{0.0F};                ///< Budgets go to what is nearest to this point.
  float fov_y = 0.785398F;              ///< Full vertical angle, between 0 and pi.
  glm::vec2 viewport{1280.0F, 720.0F};  ///< Pixels, above 0.
  /// From the world to clip space, perspective or orthographic, with any depth convention. It
  /// replaces `eye` and `fov_y`. A `focus` outside the view becomes the view's middle at its
  /// height.
  std::optional<glm::mat4> view_projection{};
};

inline constexpr std::uint32_t kUnlimited = ~std::uint32_t{0};

enum class Quality : std::uint8_t { Low, Medium, High, Ultra, Unlimited };

/// The most that one frame may hold, things that are fading included. The default is Quality::High.
struct Budget {
  std::uint32_t plumes = 20;
  std::uint32_t residents = 6;
  std::uint32_t workers_per_field = 3;
  std::uint32_t workers = 64;
  std::uint32_t lights = 8;         ///< The share of the host's local lights that lamps may take.
  std::uint32_t townsfolk = 300;    ///< People of the routines that name no other pool.
  Quality quality = Quality::High;  ///< Chooses among the PoolInfo::limits of further pools.
};

inline constexpr double kTimeJitter = 0.025;

/// Motion is smooth within this many of the library's units of the origin: 8 km. Further out a
/// float is too coarse, so shift the origin. Move the camera, buildings, links and alarms in one
/// frame.
inline constexpr float kSmoothRange = 4000.0F;

struct Frame {
  /// Simulation seconds. It drives every schedule, and stops in a pause. A step back of up to
  /// kTimeJitter holds the last frame's time. A longer one, or one with `cut`, is a rewind.
  double time = 0.0;
  /// Seconds that run on in a pause. It drives fades alone. While it is 0, `time` drives them, and
  /// they are skipped in a pause. If it runs backwards, or stands while `time` runs, it is counted
  /// as bad and `time` drives them too.
  double real_time = 0.0;
  bool cut = false;  ///< The picture jumps anyway (a seek, a camera cut), so skip the fades.
  Camera camera{};
  float night = 0.0F;          ///< 0 by day, 1 in full dark. See night_factor().
  glm::vec2 wind{0.8F, 0.6F};  ///< Where it blows to, as (x, z). Length 1 is a breeze; at most 3.
  Budget budget{};
  bool reduced_motion = false;        ///< No people, and steady lamps.
  DayClock day{};                     ///< For the routines that keep hours.
  std::span<const Alarm> alarms{};    ///< Present and recent ones, in any order. They are copied.
  std::span<const Shower> showers{};  ///< Likewise.
  /// What `night` would be under a clear sky. It decides shutters, washing, stalls and mealtimes,
  /// so that a storm lights the lamps and brings no bedtime. Without it, `night` does.
  std::optional<float> evening{};
};

/// Frame::night for a scene whose key light has this colour and intensity.
[[nodiscard]] float night_factor(glm::vec3 light_color, float light_intensity);

enum class Sight : std::uint8_t { Unseen, Remembered, Visible };

/// The library's questions about the world, with the answers of a level plain without fog. Points
/// are world (x, z). It is called only from within a call on Ambient, on that thread. Answer from
/// what the player knows: a wall that stands in unseen ground must block nothing.
class Host {
 public:
  virtual ~Host() = default;

  [[nodiscard]] virtual float ground_height(glm::vec2 /*point*/) const { return 0.0F; }

  /// Asked at each person, and by default at a building's origin.
  [[nodiscard]] virtual Sight sight(glm::vec2 /*point*/) const { return Sight::Visible; }

  /// Whether anything but the building `owner` stands within `radius` of this straight walk.
  [[nodiscard]] virtual bool path_blocked(EntityId /*owner*/, glm::vec2 /*from*/, glm::vec2 /*to*/,
                                          float /*radius*/) const {
    return false;
  }

  /// Whether a person whose head is at this world position is hidden from the camera.
  [[nodiscard]] virtual bool lens_occluded(glm::vec3 /*head*/) const { return false; }

  /// How much the player knows of one building. Answer it where a building counts as seen as soon
  /// as any part of it is. People are still drawn only where sight() is Visible.
  [[nodiscard]] virtual Sight building_sight(EntityId /*id*/, glm::vec2 origin) const {
    return sight(origin);
  }

  /// A hint that the ground, sight and occlusion near this point will be asked for in a moment. A
  /// host with large grids can prefetch them, which matters once thousands of people are in view.
  virtual void expect(glm::vec2 /*point*/) const {}
};

}  // namespace soi::ambient
