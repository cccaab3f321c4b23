#pragma once

#include <cmath>
#include <cstdint>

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

  /// What the schedules alone decide. Without `memory`, that leaves out fades, detail and order.
  void add_output(const ambient::Output& out, bool memory = true) {
    const auto fade = [memory](float opacity) { return memory ? opacity : 1.0F; };
    std::uint64_t plumes = 0;
    for (const ambient::Plume& p : out.plumes) {
      Digest plume;
      plume.add(p.owner, p.position, p.size, p.color, p.density, p.drift, p.clock, p.seed,
                p.intensity, fade(p.opacity));
      plumes = (memory ? ambient::ambient_hash(plumes) : plumes) + plume.value();
    }
    add(plumes, out.spill.value_or(0), out.nap.value_or(0));
    for (const auto& l : out.lamps) add(l.owner, l.position, l.color, l.intensity);
    for (const auto& d : out.decals) add(d.owner, d.center, d.radius, d.color, d.alpha);
    for (const auto& s : out.stooks) add(s.owner, s.position, s.yaw, s.sheaves, fade(s.opacity));
    for (const ambient::Dressing& d : out.dressings) {
      add(d.owner, d.shutter_angles, d.shutter_color, d.cloth_upper, d.cloth_tail,
          fade(d.cloth_parting), fade(d.opacity));
      for (std::size_t i = 0; i < d.washing_count; ++i)
        add(d.washing[i].along, d.washing[i].drop, d.washing[i].swing);
    }
    for (const ambient::ActorRequest& a : out.actors) {
      add(a.owner, a.slot, a.position, a.yaw, a.scale, a.seed, a.clip, a.phase, a.previous_weight,
          a.outfit, a.doing, fade(a.opacity));
      if (memory) add(a.lod);
    }
    if (!memory) return;
    for (const auto& l : out.lights) add(l.owner, l.position, l.intensity);
    add(out.stats.plumes_over_budget, out.stats.residents_over_budget,
        out.stats.workers_over_budget);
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
