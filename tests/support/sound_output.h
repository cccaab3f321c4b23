#pragma once

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "soi/ambient/ambient.h"

namespace soi::test {

/// Whether every number that a host would draw is finite, and every share is in its range.
inline bool is_sound(const ambient::Output& out, const ambient::Catalog& catalog) {
  const auto finite = [](auto... values) {
    const auto all = [](glm::vec3 v) { return std::isfinite(v.x + v.y + v.z); };
    return (all(glm::vec3(values)) && ...);
  };
  const auto shares = [](auto... values) { return ((values >= 0.0F && values <= 1.0F) && ...); };
  const auto each = [](const auto& list, auto test) {
    return std::all_of(list.begin(), list.end(), test);
  };
  std::vector<ambient::Prop> props;
  for (const ambient::Dressing& dressing : out.dressings) append_props(dressing, catalog, props);

  return each(out.plumes,
              [&](const ambient::Plume& p) {
                return finite(p.position, p.size, p.color, p.drift.x, p.drift.y, p.clock) &&
                       shares(p.density, p.seed, p.intensity, p.opacity);
              }) &&
         each(out.lamps,
              [&](const ambient::Lamp& l) {
                return finite(l.position, l.color) && shares(l.intensity);
              }) &&
         each(out.lights,
              [&](const ambient::Light& l) {
                return finite(l.position, l.radius, l.color, l.intensity, l.facing);
              }) &&
         each(out.decals,
              [&](const ambient::Decal& d) {
                return finite(d.center, d.radius, d.color) && shares(d.alpha);
              }) &&
         each(props,
              [&](const ambient::Prop& p) {
                return finite(p.origin, p.across, p.down, p.color) && shares(p.opacity);
              }) &&
         each(out.stooks,
              [&](const ambient::Stook& s) {
                return finite(s.position, s.yaw, s.slope.x, s.slope.y) && shares(s.opacity);
              }) &&
         each(out.actors, [&](const ambient::ActorRequest& a) {
           return finite(a.position, a.yaw, a.slope.x, a.slope.y, a.scale) &&
                  shares(a.opacity, a.phase, a.previous_phase, a.previous_weight, a.shade);
         });
}

}  // namespace soi::test
