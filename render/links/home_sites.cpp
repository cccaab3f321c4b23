// From a host's buildings to a LinkMaker's sites.

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "soi/ambient/link_maker.h"

namespace soi::ambient {
namespace {

glm::vec2 on_the_ground(glm::vec3 point) {
  return {point.x, point.z};
}

float reach_of_steps(const Doorway& door) {
  float steps = 0.0F;
  for (const Tread& tread : door.treads) steps = std::max(steps, tread.reach);
  return steps;
}

Plot ground_taken_by(const HomeStyle& style) {
  if (style.plot.min != style.plot.max) return style.plot;
  const glm::vec2 door = on_the_ground(style.door.threshold);
  const glm::vec2 half = style.size.x > 0.0F && style.size.z > 0.0F
                             ? on_the_ground(style.size) / 2.0F
                             : glm::vec2(std::max(std::abs(door.x), std::abs(door.y)));
  const glm::vec2 outward = on_the_ground(style.door.outward);
  const glm::vec2 foot =
      door + outward * (reach_of_steps(style.door) / std::max(glm::length(outward), 1e-3F));
  return {glm::min(-half, foot), glm::max(half, foot)};
}

LinkSite site_for_host(LinkSite site, const HostSpace& space) {
  for (Footprint& solid : site.solids) {
    solid = {space.to_host(solid.center), space.to_host(solid.forward) / space.scale(),
             solid.half_size * space.scale()};
  }
  site.entrance = space.to_host(site.entrance);
  site.outward = space.to_host(site.outward) / space.scale();
  return site;
}

}  // namespace

void place_entrance(LinkSite& site, const glm::mat4x3& transform, const HomeStyle& style) {
  const glm::vec2 outward = on_the_ground(transform * glm::vec4(style.door.outward, 0.0F));
  if (glm::length(outward) > 1e-3F) site.outward = glm::normalize(outward);
  const auto spot = std::find_if(style.spots.begin(), style.spots.end(),
                                 [](const Spot& one) { return one.name == "entrance"; });
  if (spot == style.spots.end()) {
    const float steps = reach_of_steps(style.door) * glm::length(transform[2]);
    site.entrance = on_the_ground(transform * glm::vec4(style.door.threshold, 1.0F)) +
                    site.outward * (steps + kEntrancePastTheSteps);
    return;
  }
  site.entrance = on_the_ground(transform * glm::vec4(spot->position, 1.0F));
  if (site.solids.empty()) return;
  const Footprint& plot = site.solids.front();
  const bool leads_back_in =
      plot.distance_to(site.entrance + site.outward) < plot.distance_to(site.entrance);
  if (leads_back_in) site.outward = glm::normalize(site.entrance - plot.center);
}

LinkSite link_site_of(const Home& home, const Catalog& catalog) {
  const glm::mat4x3 transform = catalog.space.from_host(home.transform);
  LinkSite site{
      .id = home.id, .entrance = on_the_ground(transform[3]), .sends = false, .receives = false};
  if (static_cast<std::size_t>(home.style) >= catalog.home_styles.size())
    return site_for_host(site, catalog.space);
  const HomeStyle& style = catalog.home_styles[static_cast<std::size_t>(home.style)];
  const Plot plot = ground_taken_by(style);
  const glm::vec2 middle = (plot.min + plot.max) / 2.0F;
  const glm::vec2 scale{glm::length(transform[0]), glm::length(transform[2])};
  site.kind = style.site;
  site.solids = {{on_the_ground(transform * glm::vec4(middle.x, 0.0F, middle.y, 1.0F)),
                  glm::normalize(on_the_ground(transform[2])),
                  glm::abs(plot.max - middle) * scale}};
  place_entrance(site, transform, style);
  site.sends = site.receives = home.condition == Condition::Normal ||
                               (home.condition == Condition::Neutral && style.is_public);
  return site_for_host(site, catalog.space);
}

}  // namespace soi::ambient
