#pragma once

#include <span>
#include <vector>

#include "render/ambient/core/knob_sets.h"
#include "render/ambient/core/store.h"
#include "render/ambient/motion/mover.h"
#include "render/ambient/routine/program.h"

namespace soi::ambient {

/// One of Catalog::bodies.
struct BodyKit {
  Repertoire repertoire;
  bool animal = false;
};

/// All that one nation's people go by.
struct NationKit {
  NationId id{};
  KnobSet knobs{};
  Repertoire repertoire;
  std::span<const BodyKit> bodies{};
  std::vector<Program> programs{};       ///< By RoutineId.
  std::vector<std::uint8_t> can_play{};  ///< Likewise: it is sound, and the rig has its clips.
  Store* store = nullptr;                ///< Where their schedules are kept. Null for the heap.

  [[nodiscard]] const Program& program(RoutineId routine) const {
    return programs[static_cast<std::size_t>(routine)];
  }
  [[nodiscard]] bool plays(RoutineId routine) const {
    return can_play[static_cast<std::size_t>(routine)] != 0;
  }
  /// Whether it plays the routine, and the building of this seed is among its share.
  [[nodiscard]] bool plays(RoutineId routine, Seed building) const {
    return plays(routine) && program(routine).is_at(building);
  }

  /// One of the building's `routines` that `allows` takes, by weight, for a draw from 0 up to 1.
  template <class Allows>
  [[nodiscard]] const Program* pick(std::span<const RoutineId> routines, Seed building, float draw,
                                    Allows allows) const {
    const auto weight_of = [&](RoutineId id) {
      return plays(id, building) && allows(program(id)) ? program(id).weight : 0.0F;
    };
    float total = 0.0F;
    for (const RoutineId routine : routines) total += weight_of(routine);
    float passed = 0.0F;
    for (const RoutineId routine : routines) {
      passed += weight_of(routine);
      if (total * draw < passed) return &program(routine);
    }
    return nullptr;
  }

  [[nodiscard]] const Repertoire& repertoire_of(BodyId body) const {
    return body == kNationsBody ? repertoire : bodies[static_cast<std::size_t>(body)].repertoire;
  }

  /// How the person of this seed moves in one part of that program, on level ground.
  [[nodiscard]] MotionStyle style_of(Seed person, const Program& program,
                                     std::size_t part = 0) const {
    const BodyId body = program.cast[part].body;
    return {.repertoire = &repertoire_of(body),
            .body = body,
            .animal = body != kNationsBody && bodies[static_cast<std::size_t>(body)].animal,
            .who = program.cast[part].who,
            .scale = program.cast[part].size *
                     roll(person, "stature", knobs.common.stature_min, knobs.common.stature_max),
            .fade_seconds = knobs.common.cross_fade_seconds,
            .turn_seconds = knobs.common.turn_seconds,
            .ramp_seconds = program.ramp};
  }
};

/// The length of a resting clip that Routine::breath is stated for.
inline constexpr float kUsualBreathSeconds = 8.0F;

/// MotionStyle::breath for one draw.
[[nodiscard]] inline float roll_breath(Seed seed, Salt salt, const Program& program) {
  if (!program.breath) return 1.0F;
  return roll(seed, salt, program.breath->least, program.breath->most) / kUsualBreathSeconds;
}

}  // namespace soi::ambient
