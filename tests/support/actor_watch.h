#pragma once

// G5, G6, G7 and G12 on the requests of consecutive frames, for any rig and routine.

#include <gtest/gtest.h>

#include <functional>
#include <glm/geometric.hpp>
#include <map>
#include <sstream>

#include "render/ambient/core/curves.h"
#include "render/ambient/core/placement.h"
#include "soi/ambient/output.h"

namespace soi::test {

using BodyKey = std::tuple<ambient::EntityId, ambient::Role, int>;

inline BodyKey key_of(const ambient::ActorRequest& actor) {
  return {actor.owner, actor.role, actor.slot};
}

inline std::string describe(const ambient::ActorRequest& actor, const ambient::Catalog& catalog) {
  std::ostringstream text;
  text << doing_name(actor, catalog) << " of " << actor.owner << " slot " << int{actor.slot}
       << " in " << catalog.clips[static_cast<std::size_t>(actor.clip)].name << " " << actor.phase
       << " at (" << actor.position.x << ", " << actor.position.y << ", " << actor.position.z
       << ") yaw " << actor.yaw << " opacity " << actor.opacity << " shade " << actor.shade;
  return text.str();
}

/// Whether two frames have the same people in the same poses, their fades aside.
inline testing::AssertionResult same_people(std::span<const ambient::ActorRequest> some,
                                            std::span<const ambient::ActorRequest> others,
                                            const ambient::Catalog& catalog) {
  const auto pose_of = [](const ambient::ActorRequest& actor) {
    return std::tuple(key_of(actor), actor.position, actor.yaw, actor.clip, actor.phase,
                      actor.previous_weight, actor.outfit, actor.seed, actor.shade);
  };
  for (const auto& [these, those] : {std::pair(some, others), std::pair(others, some)}) {
    for (const ambient::ActorRequest& actor : these) {
      const auto twin = std::find_if(those.begin(), those.end(), [&](const auto& other) {
        return key_of(other) == key_of(actor);
      });
      if (twin != those.end() && pose_of(*twin) == pose_of(actor)) continue;
      return testing::AssertionFailure()
             << "the " << (these.data() == some.data() ? "first" : "second") << " has "
             << describe(actor, catalog) << "\nthe other "
             << (twin != those.end() ? describe(*twin, catalog) : "does not");
    }
  }
  return testing::AssertionSuccess();
}

class ActorWatch {
 public:
  /// `catalog` outlives this.
  explicit ActorWatch(const ambient::Catalog& catalog) : catalog_(&catalog) {}

  /// Who may exceed a walk.
  std::function<bool(const ambient::ActorRequest&)> may_run{};
  /// Whether people must keep their opacity, and so come and go only in the dark of a doorway.
  bool by_doors_alone = false;
  std::size_t strides = 0;  ///< Pairs of frames in which someone covered ground.
  std::size_t arrivals = 0;

  testing::AssertionResult see(std::span<const ambient::ActorRequest> actors, double seconds) {
    std::map<BodyKey, ambient::ActorRequest> now;
    for (const ambient::ActorRequest& actor : actors) {
      if (!now.emplace(key_of(actor), actor).second) return fault("shares its name", actor, actor);
    }
    const auto step = static_cast<float>(seconds);
    for (const auto& [key, actor] : now) {
      const auto before = last_.find(key);
      const bool arrives = before == last_.end();
      arrivals += arrives && begun_ ? 1U : 0U;
      if (arrives && begun_ && !is_hidden(actor, step)) return fault("pops in", actor, actor);
      if (const char* wrong = arrives ? nullptr : compare(before->second, actor, step)) {
        return fault(wrong, before->second, actor);
      }
    }
    for (const auto& [key, actor] : last_) {
      if (!now.contains(key) && !is_hidden(actor, step)) return fault("pops out", actor, actor);
    }
    last_ = std::move(now);
    begun_ = true;
    return testing::AssertionSuccess();
  }

  /// For people who have lost their building.
  void forget(ambient::EntityId owner) {
    std::erase_if(last_, [&](const auto& entry) { return entry.second.owner == owner; });
  }

 private:
  using Actor = ambient::ActorRequest;

  testing::AssertionResult fault(const char* what, const Actor& from, const Actor& to) const {
    return testing::AssertionFailure()
           << what << ":\n  " << describe(from, *catalog_) << "\n  " << describe(to, *catalog_);
  }
  [[nodiscard]] bool is_hidden(const Actor& actor, float seconds) const {
    const bool may_fade = !by_doors_alone || actor.role == ambient::Role::Animal;
    return actor.shade > 0.9F || (may_fade && actor.opacity <= seconds / 0.3F);
  }
  [[nodiscard]] const ambient::ClipInfo& info(ambient::Clip clip) const {
    return catalog_->clips[static_cast<std::size_t>(clip)];
  }
  [[nodiscard]] const ambient::Rig& rig_of(const Actor& actor) const {
    return actor.body == ambient::kNationsBody
               ? catalog_->nations[static_cast<std::size_t>(actor.nation)].rig
               : catalog_->bodies[static_cast<std::size_t>(actor.body)].rig;
  }
  static float phase_gap(float a, float b) { return std::abs(std::remainder(a - b, 1.0F)); }
  static float weight_of(const Actor& actor, ambient::Clip clip) {
    return (actor.clip == clip ? 1.0F - actor.previous_weight : 0.0F) +
           (actor.previous_clip == clip ? actor.previous_weight : 0.0F);
  }

  const char* compare(const Actor& from, const Actor& to, float seconds) {
    if (from.seed != to.seed || from.scale != to.scale) return "becomes someone else";
    if (std::abs(to.opacity - from.opacity) > seconds / 0.3F) return "fades too fast";
    if (std::abs(ambient::wrap_angle(to.yaw - from.yaw)) > 600.0F * ambient::kDegree * seconds) {
      return "spins";
    }
    for (const ambient::Clip clip : {from.clip, from.previous_clip}) {
      if (weight_of(from, clip) - weight_of(to, clip) > 15.0F * seconds) return "snaps to a clip";
    }
    const auto strokes = [&](const Actor& actor) {
      return info(actor.clip).kind == ambient::ClipKind::Stroke && actor.previous_weight < 0.9F;
    };
    if (from.outfit != to.outfit && from.clip == to.clip && strokes(from) && strokes(to) &&
        to.previous_weight <= from.previous_weight) {
      return "changes tools in a stroke";
    }
    if (info(from.clip).name == "fly" || info(to.clip).name == "fly") return nullptr;
    const bool runs = may_run && (may_run(from) || may_run(to));
    if (glm::distance(from.position, to.position) > (runs ? 3.5F : 1.2F) * seconds) return "races";
    return check_stride(from, to);
  }

  const char* check_stride(const Actor& from, const Actor& to) {
    const glm::vec2 moved = ambient::flattened(to.position - from.position);
    const float distance = glm::length(moved);
    // Any less is lost in the rounding of a position, and a fall is no walk.
    if (distance < 1e-3F || from.clip == ambient::Clip::Trip || to.clip == ambient::Clip::Trip) {
      return nullptr;
    }
    ++strides;
    const float middle = from.yaw + 0.5F * ambient::wrap_angle(to.yaw - from.yaw);
    if (glm::dot(moved / distance, ambient::heading(middle)) < 0.97F) return "goes sideways";
    const float stride = rig_of(from)[from.clip].stride * from.scale;
    if (stride <= 0.0F) return "glides";
    const float phase = from.clip == to.clip && to.previous_weight <= from.previous_weight
                            ? to.phase
                            : to.previous_phase;
    const float cycles = distance / stride;
    return phase_gap(from.phase + cycles, phase) > 0.05F * cycles + 0.003F ? "skates" : nullptr;
  }

  const ambient::Catalog* catalog_;
  std::map<BodyKey, Actor> last_;
  bool begun_ = false;
};

}  // namespace soi::test
