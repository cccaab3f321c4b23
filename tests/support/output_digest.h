#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "render/ambient/core/hash.h"
#include "soi/ambient/output.h"

namespace soi::test {

/// A running hash of numbers, each rounded to a thousandth.
class Digest {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }

  /// Every member of every list. Without `memory`, only what the schedules alone decide, which
  /// leaves out fades, detail, order and budgets. The counts of bad input are always left out, so
  /// that a frame with it can be compared to a clean one.
  void add_output(const ambient::Output& out, bool memory = true) {
    const auto fade = [memory](float opacity) { return memory ? opacity : 1.0F; };
    std::uint64_t plumes = 0;
    for (const ambient::Plume& p : out.plumes) {
      Digest plume;
      plume.add(p.owner, p.position, p.size, p.color, p.density, p.drift, p.clock, p.seed,
                p.intensity, fade(p.opacity), p.slenderness);
      plumes = (memory ? ambient::ambient_hash(plumes) : plumes) + plume.value();
    }
    add(plumes, out.spill.has_value(), out.spill.value_or(0), out.nap.has_value(),
        out.nap.value_or(0));
    for (const ambient::Lamp& l : out.lamps)
      add(l.owner, l.position, l.color, l.intensity, l.transform, l.style);
    for (const ambient::Decal& d : out.decals) {
      add(d.owner, d.center, d.radius, d.color, d.alpha, d.kind, d.on_ground);
    }
    for (const ambient::Stook& s : out.stooks) {
      add(s.owner, s.position, s.yaw, s.slope, s.color, fade(s.opacity), s.sheaves);
    }
    for (const ambient::Dressing& d : out.dressings) {
      add(d.owner, d.transform, d.shutter_angles, d.shutter_color, d.cloth_upper, d.cloth_tail,
          fade(d.cloth_parting), fade(d.opacity), d.style, d.window_count, d.washing_count,
          d.bare_windows, d.bare_cloth, d.stock, d.lamp);
      for (const ambient::WashingPiece& w : std::span(d.washing).first(d.washing_count)) {
        add(w.along, w.width, w.drop, w.swing, w.color);
      }
    }
    for (const auto* list : {&out.actors, &out.loose_props}) {
      add(list->size());
      for (const ambient::ActorRequest& a : *list) {
        add(a.owner, a.position, a.yaw, a.slope, a.scale, fade(a.opacity), a.phase,
            a.previous_phase, a.previous_weight, a.shade, a.seed, a.outfit, a.nation, a.clip,
            a.previous_clip, a.role, a.doing, a.slot, a.routine, a.body, a.to);
        if (memory) add(a.lod);
      }
    }
    for (const ambient::Flame& f : out.flames) {
      add(f.owner, f.position, f.size, fade(f.intensity), f.clock, f.seed);
    }
    for (const ambient::Puff& p : out.puffs) add(p.owner, p.position, p.radius, fade(p.alpha));
    if (!memory) return;
    for (const ambient::Light& l : out.lights) {
      add(l.owner, l.position, l.radius, l.color, l.intensity, l.facing);
    }
    add(out.stats.plumes_over_budget, out.stats.lights_over_budget, out.stats.residents_over_budget,
        out.stats.workers_over_budget, out.stats.townsfolk_over_budget);
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  template <class Value>
  void add_one(const Value& value) {
    if constexpr (std::is_floating_point_v<Value>) {
      add_one(std::llround(value * 1000));
    } else if constexpr (requires { value.begin(); }) {
      for (const auto& item : value) add_one(item);
    } else if constexpr (std::is_class_v<Value>) {
      for (int i = 0; i < Value::length(); ++i) add_one(value[i]);
    } else {
      value_ = ambient::ambient_hash(value_ ^ static_cast<std::uint64_t>(value));
    }
  }

  std::uint64_t value_ = 0;
};

inline std::uint64_t digest_of(const ambient::Output& output, bool memory = true) {
  Digest digest;
  digest.add_output(output, memory);
  return digest.value();
}

}  // namespace soi::test
