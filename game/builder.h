#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <utility>

#include "game/snapshot/render_snapshot.h"
#include "game/walk.h"
#include "game/world_setup.h"

namespace soi::game {

inline constexpr double kNever = std::numeric_limits<double>::infinity();
inline constexpr double kBuilderFadeSeconds = 0.5;
inline constexpr double kBuilderBlendSeconds = 0.35;

/// One action from its start to its end. What a builder looks like between events follows from it.
struct Leg {
  BuilderAction action = BuilderAction::Stand;
  double start = 0.0;
  double end = kNever;
  Whereabouts spot{};                  ///< Where he stands, or sets off from.
  std::shared_ptr<const Walk> walk{};  ///< Null unless he moves.

  [[nodiscard]] Whereabouts whereabouts(double time) const {
    return walk ? walk->at(time - start) : spot;
  }
  [[nodiscard]] BuilderMotion motion(double time) const;
};

using BuilderKey = std::pair<EntityId, std::uint32_t>;  ///< His site and his number there.

struct Builder {
  EntityId site = 0;
  std::uint32_t number = 0;
  Placement site_placement{};
  PlayerId owner = kNeutralPlayer;
  NationIndex nation = 0;
  BuilderTask task = BuilderTask::None;

  Leg leg{};
  Leg previous_leg{};
  double changed_at = -kNever;  ///< When `leg` took over from `previous_leg`.
  double appears_at = 0.0;
  double fades_at = kNever;  ///< Once it is set, he begins nothing new.

  bool has_sheaf = false;
  std::optional<EntityId> barracks{};  ///< Where the sheaf is going.
  bool hauls_far = false;              ///< He counts against kMostFarHauls.
  double leaves_site_at = kNever;
  double delivers_at = kNever;

  [[nodiscard]] BuilderKey key() const { return {site, number}; }

  /// Blends into another action, on the spot.
  void begin(BuilderAction action, double now, double seconds);
  /// Walks through the points. If he is already at that action, he does not break his stride.
  void set_off(BuilderAction action, double now, std::span<const glm::vec2> points);

  /// The time of his next event.
  [[nodiscard]] double due() const;
  [[nodiscard]] BuilderPose pose(double time) const;
  [[nodiscard]] std::uint64_t digest() const;
};

}  // namespace soi::game
