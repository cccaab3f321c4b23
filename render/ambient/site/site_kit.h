#pragma once

// Which routines the buildings of one style play, and how they share its spots.

#include <array>
#include <vector>

#include "render/ambient/content/mending.h"
#include "render/ambient/content/pools.h"
#include "render/ambient/routine/grounds.h"

namespace soi::ambient {

/// Rest routines that would stand in one another's way, and so take turns.
struct RotaKit {
  std::vector<RoutineId> routines{};
  bool uses_the_doorstep = false;      ///< Then it gives way to the household's outings.
  std::vector<std::uint8_t> rivals{};  ///< Rotas that use its spots at other hours.
};

/// Routine::seconds of a visit that has none.
inline constexpr FloatRange kUsualStay{15.0F, 30.0F};
/// A seat is empty for at least this many seconds between two visitors.
inline constexpr float kChangeOver = 1.5F;

struct VisitKit {
  RoutineId routine = kNoRoutine;
  std::uint64_t seat = 0;  ///< The same for routines that share their seats.
  std::uint8_t seats = 0;  ///< 0: it goes straight inside, where there is room for anyone.
  /// It goes on to a spot that has fewer seats, which it has for the last part of its window.
  bool shares_a_spot = false;
  float window = 0.0F;  ///< Seconds for which each visitor has the seat.
};

/// Nobody stands nearer than this to anyone else.
inline constexpr float kPersonalSpace = 0.33F;

/// A spot where the people of one routine stand.
struct ReservedSpot {
  RoutineId routine = kNoRoutine;
  Trigger when = Trigger::Rest;
  std::uint64_t name = 0;  ///< As the routine names it.
  glm::vec2 point{0.0F};   ///< Local, as is the next.
  glm::vec2 toward{0.0F};  ///< What is faced from it.
  float ahead = 0.0F;      ///< World units that way, at which a host stands.
  float radius = 0.0F;     ///< World units round it, for a companion or for wandering.

  [[nodiscard]] bool holds(glm::vec2 place, const glm::mat4x3& transform) const {
    const glm::vec2 spot = flattened(world_point(transform, raised(point)));
    if (glm::distance(place, spot) < radius + kPersonalSpace) return true;
    return ahead > 0.0F && glm::distance(place, spot + level_direction(world_direction(
                                                           transform, raised(toward - point))) *
                                                           ahead) < kPersonalSpace;
  }
};

/// One loop without a post, at one of its seats.
struct LoopSeat {
  RoutineId routine = kNoRoutine;
  std::uint8_t seat = 0;
};

/// All that the buildings of one style share.
struct SiteKit {
  std::string_view site{};
  NationId nation{};
  LostFeatures lost{};
  Layout layout{};

  // The routines of its site that it has the door and the spots for.
  std::vector<RoutineId> outings{};
  std::vector<RotaKit> rotas{};
  std::vector<LoopSeat> loops{};
  std::array<std::vector<RoutineId>, kPostCount> posts{};
  std::vector<RoutineId> gags{};
  std::vector<VisitKit> visits{};
  std::vector<ReservedSpot> reserved{};

  float local_roam = 0.0F;    ///< Nobody gets further from the origin than this, scaled,
  float roam_margin = 0.0F;   ///< plus this.
  float least_pixels = 0.0F;  ///< The most lenient limits of its routines' pools.
  float farthest = 0.0F;
  float tallest_body = 0.0F;   ///< Of those that its routines name.
  float slowest_visit = 0.0F;  ///< The least pace of its visitors.
  float longest_window = 0.0F;
  bool lives_on_stubble = false;
  bool commutes = false;  ///< Its hands come and go by the hour, perhaps along a link.

  [[nodiscard]] std::size_t most_rotas() const { return rotas.size() + (outings.empty() ? 0 : 1); }
  [[nodiscard]] std::size_t most_jobs() const {
    return loops.size() + (layout.field != nullptr ? kPostCount : 0);
  }
  [[nodiscard]] bool has_gag(RoutineId gag) const {
    return std::find(gags.begin(), gags.end(), gag) != gags.end();
  }
};

struct Content;

/// Gives the kit those of the `programs` of its site that it can play. `content` has its nations.
void give_routines(SiteKit& kit, const std::vector<const Program*>& programs,
                   const Content& content);

}  // namespace soi::ambient
